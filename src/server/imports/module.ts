import * as v from 'valibot';
import { AGENCY_ID } from '@/domain/agency';
import type { Id } from '@/domain/ids';
import type { Import } from '@/domain/imports/record';
import type { FinishRequest, ServerSetting, UndoCursor, UndoReply } from '@/domain/imports/requests';
import { id, numberBetween, oneOf, optionalId, trueOrFalse } from '@/domain/validation/rules';
import { IMPORTS_API } from '@/protocol/imports';
import { agencyTimeZone, nowAt } from '@/server/clock';
import { readAll, type Unchecked } from '@/server/http';
import type { ServerModule } from '@/server/module';
import type { App } from '@/server/pocketbase';
import { readQuestions } from '@/server/profiles/questions';
import { refuse } from '@/server/refusals';
import { type Call, JsonText, route } from '@/server/route';
import { findRow, selectRows } from '@/server/rows';
import { selectJson, selectText } from '@/server/sql';
import { inBatch } from '@/server/transaction';
import { action } from '@/server/writes/action';
import { updateRow } from '@/server/writes/save';
import type { Writer } from '@/server/writes/writeRules';
import { importPhoto } from './importPhotos';
import { importRows } from './importRows';
import { PEOPLE } from './knownPeople';
import { undoSlice } from './undo';
import { undoBatchOf } from './undoBatch';

const count = v.pipe(numberBetween(0, Number.MAX_SAFE_INTEGER), v.transform(Math.floor));

function people({ app, sent }: Call<{ after: Id }>): JsonText {
  const page = readAll<{ after: Id }>({ after: optionalId }, sent);
  return new JsonText(selectText(app, PEOPLE, page));
}

function setting({ app, sent }: Call<{ layout: Id }>): ServerSetting {
  const layout = readAll<{ layout: Id }>({ layout: id }, sent);
  const team = selectRows(app, 'users', `NOT disabled AND role IN ('owner', 'matchmaker')`);
  const agency = findRow(app, 'agency', AGENCY_ID);
  const remembered = `SELECT targets FROM imports WHERE layout = {:layout} AND status NOT LIKE '%undone' ORDER BY created DESC LIMIT 1`;
  return {
    now: { ...nowAt(app) },
    timeZone: agencyTimeZone(app),
    phoneRegion: agency?.phoneRegion ?? '',
    units: agency?.units || 'metric',
    questions: readQuestions(app),
    matchmakers: team.map((user) => ({ id: user.id, name: user.name })),
    hasErasures: selectRows(app, 'erasures', 'true LIMIT 1').length > 0,
    targets: selectJson<Import['targets']>(app, remembered, layout) ?? null,
  };
}

const requireImport = (app: App, wanted: Id): Import =>
  findRow(app, 'imports', wanted) ?? refuse(404, 'There is no such import.');

const FINISH_RULES = { id, status: oneOf(['stopped', 'done']), added: count, changed: count, skipped: count };

function finish(writer: Writer, sent: Unchecked<FinishRequest>): object {
  const ending = readAll(FINISH_RULES, sent);
  if (requireImport(writer.app, ending.id).status === 'started')
    updateRow(writer, 'imports', ending.id, ending);
  return {};
}

const UNDO_RULES = { id, step: count, after: count, isRepeat: trueOrFalse, hasKept: trueOrFalse };

/** Removing people is for owners, but whoever imported them may take that back. */
function undo(writer: Writer, sent: Unchecked<UndoCursor & { id: Id }>): UndoReply {
  const { app, caller, now } = writer;
  const request = readAll<UndoCursor & { id: Id }>(UNDO_RULES, { isRepeat: false, hasKept: false, ...sent });
  const { by, status } = requireImport(app, request.id);
  if (caller.role === 'matchmaker' && by !== caller.id)
    refuse(403, 'Only an owner can undo a colleague’s import.');
  const isStart = request.step === 0 && request.after === 0;
  const cursor = isStart ? { ...request, isRepeat: status.endsWith('undone') } : request;
  const slice = inBatch(app, undoBatchOf(request.id), () => undoSlice(app, request.id, cursor, { ...now }));
  const reached = slice.next || request.hasKept ? 'partly undone' : 'undone';
  if (reached !== status) updateRow(writer, 'imports', request.id, { status: reached });
  return slice;
}

export default {
  routes: [
    route(IMPORTS_API.people, people),
    route(IMPORTS_API.setting, setting),
    route(IMPORTS_API.rows, importRows),
    route(IMPORTS_API.photo, importPhoto),
    action(IMPORTS_API.finish, finish),
    action(IMPORTS_API.undo, undo),
  ],
} satisfies ServerModule;
