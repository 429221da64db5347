import * as v from 'valibot';
import { EDITORS } from '@/domain/account';
import { AGENCY_ID } from '@/domain/agency';
import type { Id } from '@/domain/ids';
import {
  type FinishRequest,
  type Import,
  IMPORT_API,
  type ServerSetting,
  type UndoCursor,
} from '@/domain/imports/requests';
import { type FieldRules, id, numberBetween, oneOf, optionalId } from '@/domain/validation/rules';
import type { Caller } from '@/server/caller';
import { agencyTimeZone, nowAt } from '@/server/clock';
import { readAll, readJson, sendJson, sendJsonText } from '@/server/http';
import { LARGEST_BODY_BYTES } from '@/server/ingest/module';
import type { Route, ServerModule } from '@/server/module';
import { type App, pb, type RequestEvent } from '@/server/pocketbase';
import { refuse } from '@/server/refusals';
import { findRow, selectRows, updateRow } from '@/server/rows';
import { selectJson, selectText } from '@/server/sql';
import { attributed, commit } from '@/server/transaction';
import { exportRules } from '@/server/exports/module';
import { importRows } from './importRows';
import { PEOPLE } from './knownPeople';
import { LAST_UNDO_STEP, undoSlice } from './undo';

const wholeNumber = (max: number): FieldRules[string] =>
  v.pipe(numberBetween(0, max), v.transform(Math.floor));
const count = wholeNumber(Number.MAX_SAFE_INTEGER);

function people(event: RequestEvent): void {
  const page = readAll<{ after: Id }>({ after: optionalId }, readJson(event));
  sendJsonText(event, selectText(event.app, PEOPLE, page));
}

function setting(event: RequestEvent): void {
  const { app } = event;
  const layout = readAll<{ layout: Id }>({ layout: id }, readJson(event));
  const team = selectRows(app, 'users', `NOT disabled AND role IN ('owner', 'matchmaker')`);
  const remembered = `SELECT targets FROM imports WHERE layout = {:layout} AND status != 'undone' ORDER BY created DESC LIMIT 1`;
  const reply: ServerSetting = {
    now: { ...nowAt(app) },
    timeZone: agencyTimeZone(app),
    phoneRegion: findRow(app, 'agency', AGENCY_ID)?.phoneRegion ?? '',
    matchmakers: team.map((user) => ({ id: user.id, name: user.name })),
    targets: selectJson<Import['targets']>(app, remembered, layout) ?? null,
  };
  sendJson(event, reply);
}

const requireImport = (app: App, wanted: Id): Import =>
  findRow(app, 'imports', wanted) ?? refuse(404, 'There is no such import.');

const FINISH_RULES = { id, status: oneOf(['stopped', 'done']), added: count, changed: count, skipped: count };

function finish(event: RequestEvent, caller: Caller): void {
  const ending = readAll<FinishRequest>(FINISH_RULES, readJson(event));
  commit(event.app, { actor: caller.id }, (app) => {
    if (requireImport(app, ending.id).status === 'started') updateRow(app, 'imports', ending.id, ending);
  });
  sendJson(event, {});
}

const UNDO_RULES = { id, step: wholeNumber(LAST_UNDO_STEP), after: count };

/** Removing people is for owners, but whoever imported them may take that back. */
function undo(event: RequestEvent, caller: Caller): void {
  const request = readAll<UndoCursor & { id: Id }>(UNDO_RULES, readJson(event));
  const reply = commit(event.app, { actor: caller.id }, (app) => {
    const { by, status } = requireImport(app, request.id);
    if (caller.role === 'matchmaker' && by !== caller.id)
      refuse(403, 'Only an owner can undo a colleague’s import.');
    if (status === 'undone') refuse(400, 'This import was undone already.');
    if (status === 'started') updateRow(app, 'imports', request.id, { status: 'stopped' });
    const batch = pb.$security.sha256(`undo ${request.id}`).slice(0, 15);
    const slice = attributed(app, { actor: caller.id, batch }, () =>
      undoSlice(app, request.id, request, { ...nowAt(app) }),
    );
    if (!slice.next)
      attributed(app, { actor: caller.id }, () =>
        updateRow(app, 'imports', request.id, { status: 'undone' }),
      );
    return slice;
  });
  sendJson(event, reply);
}

const route = (path: string, handle: Route['handle']): Route => ({
  method: 'POST',
  path,
  roles: EDITORS,
  middlewares: () => [pb.$apis.bodyLimit(LARGEST_BODY_BYTES)],
  handle,
});

export const transfers: ServerModule = {
  routes: [
    route(IMPORT_API.people, people),
    route(IMPORT_API.setting, setting),
    route(IMPORT_API.rows, importRows),
    route(IMPORT_API.finish, finish),
    route(IMPORT_API.undo, undo),
  ],
  writeRules: [exportRules],
};
