import * as v from 'valibot';
import { AGENCY_ID } from '@/domain/agency';
import type { Id } from '@/domain/ids';
import type { Import } from '@/domain/imports/record';
import type { FinishRequest, ServerSetting, UndoCursor, UndoReply } from '@/domain/imports/requests';
import { type FieldRules, id, numberBetween, oneOf, optionalId } from '@/domain/validation/rules';
import { IMPORTS_API } from '@/protocol/imports';
import { agencyTimeZone, nowAt } from '@/server/clock';
import { readAll, type Unchecked } from '@/server/http';
import type { ServerModule } from '@/server/module';
import { type App, pb } from '@/server/pocketbase';
import { refuse } from '@/server/refusals';
import { type Call, JsonText, route } from '@/server/route';
import { findRow, selectRows } from '@/server/rows';
import { selectJson, selectText } from '@/server/sql';
import { inBatch } from '@/server/transaction';
import { action } from '@/server/writes/action';
import { updateRow } from '@/server/writes/save';
import type { Writer } from '@/server/writes/writeRules';
import { importRows } from './importRows';
import { PEOPLE } from './knownPeople';
import { LAST_UNDO_STEP, undoSlice } from './undo';

const wholeNumber = (max: number): FieldRules[string] =>
  v.pipe(numberBetween(0, max), v.transform(Math.floor));
const count = wholeNumber(Number.MAX_SAFE_INTEGER);

function people({ app, sent }: Call<{ after: Id }>): JsonText {
  const page = readAll<{ after: Id }>({ after: optionalId }, sent);
  return new JsonText(selectText(app, PEOPLE, page));
}

function setting({ app, sent }: Call<{ layout: Id }>): ServerSetting {
  const layout = readAll<{ layout: Id }>({ layout: id }, sent);
  const team = selectRows(app, 'users', `NOT disabled AND role IN ('owner', 'matchmaker')`);
  const remembered = `SELECT targets FROM imports WHERE layout = {:layout} AND status != 'undone' ORDER BY created DESC LIMIT 1`;
  return {
    now: { ...nowAt(app) },
    timeZone: agencyTimeZone(app),
    phoneRegion: findRow(app, 'agency', AGENCY_ID)?.phoneRegion ?? '',
    matchmakers: team.map((user) => ({ id: user.id, name: user.name })),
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

const UNDO_RULES = { id, step: wholeNumber(LAST_UNDO_STEP), after: count };

/** Removing people is for owners, but whoever imported them may take that back. */
function undo(writer: Writer, sent: Unchecked<UndoCursor & { id: Id }>): UndoReply {
  const { app, caller, now } = writer;
  const request = readAll(UNDO_RULES, sent);
  const { by, status } = requireImport(app, request.id);
  if (caller.role === 'matchmaker' && by !== caller.id)
    refuse(403, 'Only an owner can undo a colleague’s import.');
  if (status === 'undone') refuse(400, 'This import was undone already.');
  if (status === 'started') updateRow(writer, 'imports', request.id, { status: 'stopped' });
  const batch = pb.$security.sha256(`undo ${request.id}`).slice(0, 15);
  const slice = inBatch(app, batch, () => undoSlice(app, request.id, request, { ...now }));
  if (!slice.next) updateRow(writer, 'imports', request.id, { status: 'undone' });
  return slice;
}

export default {
  routes: [
    route(IMPORTS_API.people, people),
    route(IMPORTS_API.setting, setting),
    route(IMPORTS_API.rows, importRows),
    action(IMPORTS_API.finish, finish),
    action(IMPORTS_API.undo, undo),
  ],
} satisfies ServerModule;
