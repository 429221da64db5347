import * as v from 'valibot';
import { EDITORS } from '@/domain/account';
import { AGENCY_ID } from '@/domain/agency';
import { EXPORT_RULES } from '@/domain/export/log';
import type { Id } from '@/domain/ids';
import {
  type FinishRequest,
  type Import,
  IMPORT_API,
  type Outcome,
  type RowsRequest,
  type ServerSetting,
  type UndoCursor,
} from '@/domain/import/requests';
import { IMPORT_KINDS, type ImportKind } from '@/domain/import/table';
import { missing, optionalId } from '@/domain/validation/deskRules';
import { PROFILE_RULES } from '@/domain/validation/profileRules';
import {
  checkFields,
  type FieldRules,
  hasProblems,
  id,
  numberBetween,
  oneOf,
  text,
} from '@/domain/validation/rules';
import type { Values } from '@/domain/write';
import { LIMITS } from '@/protocol/constants';
import type { Caller } from '@/server/caller';
import { agencyTimeZone, nowAt } from '@/server/clock';
import { isObject, readJson, sendJson, sendJsonText } from '@/server/http';
import { rowChecker } from '@/server/ingest/checkRows';
import { compareProfiles } from '@/server/ingest/ingestProfiles';
import { LARGEST_BODY_BYTES } from '@/server/ingest/ingestRoute';
import type { Route, ServerModule } from '@/server/module';
import { type App, pb, type RequestEvent } from '@/server/pocketbase';
import { refuse, refuseAny, refuseFields } from '@/server/refusals';
import { findRow, insertRow, selectRows, updateRow } from '@/server/rows';
import { selectJson, selectText } from '@/server/sql';
import { attributed, commit } from '@/server/transaction';
import type { WriteRules } from '@/server/writes/writeRules';
import { importCustomers } from './importCustomers';
import { type Changes, type Importer, isChange, refused } from './importer';
import { importMatches, importSwipes } from './importPairs';
import { PEOPLE } from './knownPeople';
import { LAST_UNDO_STEP, undoSlice } from './undo';

const IMPORTERS: Record<ImportKind, Importer> = {
  profiles: { checker: () => rowChecker(PROFILE_RULES), compare: compareProfiles },
  customers: importCustomers,
  swipes: importSwipes,
  matches: importMatches,
};

/** Every field that has a rule must be there. */
function read<Request>(body: Values, rules: FieldRules): Request {
  const absent = Object.keys(rules).filter((field) => body[field] === undefined);
  const { values, problems } = checkFields(rules, body);
  refuseAny({ ...missing(body, ...absent), ...problems });
  return values as Request;
}

const wholeNumber = (max: number): FieldRules[string] =>
  v.pipe(numberBetween(0, max), v.transform(Math.floor));
const count = wholeNumber(Number.MAX_SAFE_INTEGER);

function people(event: RequestEvent): void {
  sendJsonText(
    event,
    selectText(event.app, PEOPLE, read<{ after: Id }>(readJson(event), { after: optionalId })),
  );
}

function setting(event: RequestEvent): void {
  const { app } = event;
  const layout = read<{ layout: Id }>(readJson(event), { layout: id });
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

const INTO_RULES = {
  id,
  fileName: text(200),
  layout: id,
  targets: v.record(v.string(), text(40), 'Must name a field for each column.'),
};

const requireImport = (app: App, wanted: Id): Import =>
  findRow(app, 'imports', wanted) ?? refuse(404, 'There is no such import.');

/** An import is recorded with its first change, so a file that changes nothing leaves no trace. */
function store(
  event: RequestEvent,
  caller: Caller,
  request: Required<Omit<RowsRequest, 'rows'>>,
  compare: (app: App) => Changes,
): Outcome[] {
  const { kind, into } = request;
  const prepared = kind === 'profiles' ? compare(event.app) : undefined;
  return commit(event.app, { actor: caller.id }, (app) => {
    const changes = prepared?.stillHolds?.(app) ? prepared : compare(app);
    if (!changes.outcomes.some(isChange)) return changes.outcomes;
    const status = findRow(app, 'imports', into.id)?.status;
    if (!status) insertRow(app, 'imports', { ...into, kind, by: caller.id, status: 'started' });
    else if (status !== 'started') refuse(400, 'This import was ended meanwhile.');
    attributed(app, { actor: caller.id, batch: into.id }, () => changes.write(app));
    return changes.outcomes;
  });
}

/** Unlike the ingest route, it answers for each row, and a wrong row costs only itself. */
function rows(event: RequestEvent, caller: Caller): void {
  const body = readJson(event);
  const { kind } = read<RowsRequest>(body, { kind: oneOf(IMPORT_KINDS) });
  const into =
    body.into === undefined
      ? undefined
      : read<RowsRequest['into']>(isObject(body.into) ? body.into : {}, INTO_RULES);
  if (!Array.isArray(body.rows) || body.rows.length > LIMITS.ingestRows || !body.rows.every(isObject))
    refuseFields({ rows: `Must be a list of at most ${LIMITS.ingestRows} objects.` });

  const now = { ...nowAt(event.app) };
  const checked = body.rows.map(IMPORTERS[kind].checker(now));
  const sound = checked.filter(({ problems }) => !hasProblems(problems));
  const compare = (app: App): Changes =>
    IMPORTERS[kind].compare(
      app,
      sound.map(({ values }) => values),
      now,
      caller,
    );
  const ofSound = into ? store(event, caller, { kind, into }, compare) : compare(event.app).outcomes;
  let next = 0;
  const outcomes = checked.map((row) =>
    row === sound[next]
      ? ofSound[next++]
      : refused(
          Object.entries(row.problems)
            .map((problem) => problem.join(': '))
            .join(' '),
        ),
  );
  sendJson(event, { outcomes });
}

const FINISH_RULES = { id, status: oneOf(['stopped', 'done']), added: count, changed: count, skipped: count };

function finish(event: RequestEvent, caller: Caller): void {
  const ending = read<FinishRequest>(readJson(event), FINISH_RULES);
  commit(event.app, { actor: caller.id }, (app) => {
    if (requireImport(app, ending.id).status === 'started') updateRow(app, 'imports', ending.id, ending);
  });
  sendJson(event, {});
}

/** Removing people is for owners, but whoever imported them may take that back. */
function undo(event: RequestEvent, caller: Caller): void {
  const request = read<UndoCursor & { id: Id }>(readJson(event), {
    id,
    step: wholeNumber(LAST_UNDO_STEP),
    after: count,
  });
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

const exportRules: WriteRules<'exports'> = {
  collection: 'exports',
  fields: EXPORT_RULES,
  review({ row, caller }) {
    refuseAny(missing(row, 'list', 'format'));
    return { by: caller.id };
  },
};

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
    route(IMPORT_API.rows, rows),
    route(IMPORT_API.finish, finish),
    route(IMPORT_API.undo, undo),
  ],
  writeRules: [exportRules],
};
