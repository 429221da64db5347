import * as v from 'valibot';
import type { Outcome, RowsRequest } from '@/domain/imports/requests';
import { IMPORT_KINDS, type ImportKind } from '@/domain/imports/table';
import { PROFILE_RULES } from '@/domain/validation/profileRules';
import { hasProblems, id, oneOf, text } from '@/domain/validation/rules';
import { LIMITS } from '@/protocol/constants';
import { nowAt } from '@/server/clock';
import { isObject, readAll } from '@/server/http';
import { rowChecker } from '@/server/ingest/checkRows';
import type { App } from '@/server/pocketbase';
import { refuse, refuseFields } from '@/server/refusals';
import type { Call } from '@/server/route';
import { findRow } from '@/server/rows';
import { commit, inBatch } from '@/server/transaction';
import { createRow } from '@/server/writes/save';
import { comparePeople } from './comparePeople';
import { importCustomers } from './importCustomers';
import { type Changes, type Importer, isChange, refused } from './importer';
import { importMatches, importSwipes } from './importPairs';

const IMPORTERS: Record<ImportKind, Importer> = {
  profiles: { checker: () => rowChecker(PROFILE_RULES), compare: comparePeople },
  customers: importCustomers,
  swipes: importSwipes,
  matches: importMatches,
};

const INTO_RULES = {
  id,
  fileName: text(200),
  layout: id,
  targets: v.record(v.string(), text(40), 'Must name a field for each column.'),
};

/** An import is recorded with its first change, so a file that changes nothing leaves no trace. */
function store(
  { app: reader, caller }: Call,
  request: Required<Pick<RowsRequest, 'kind' | 'into'>>,
  compare: (app: App) => Changes,
): Outcome[] {
  const { kind, into } = request;
  const prepared = kind === 'profiles' ? compare(reader) : undefined;
  return commit(reader, caller, (writer) => {
    const { app } = writer;
    const changes = prepared?.stillHolds?.(app) ? prepared : compare(app);
    if (!changes.outcomes.some(isChange)) return changes.outcomes;
    const status = findRow(app, 'imports', into.id)?.status;
    if (!status) createRow(writer, 'imports', { ...into, kind, by: caller.id, status: 'started' });
    else if (status !== 'started') refuse(400, 'This import was ended meanwhile.');
    inBatch(app, into.id, () => changes.write(app));
    return changes.outcomes;
  });
}

/** Unlike the ingest route, it answers for each row, and a wrong row costs only itself. */
export function importRows(call: Call<RowsRequest>): { outcomes: Outcome[] } {
  const { sent: body, caller } = call;
  const { kind } = readAll<RowsRequest>({ kind: oneOf(IMPORT_KINDS) }, body);
  const into =
    body.into === undefined
      ? undefined
      : readAll<Required<RowsRequest>['into']>(INTO_RULES, isObject(body.into) ? body.into : {});
  if (!Array.isArray(body.rows) || body.rows.length > LIMITS.ingestRows || !body.rows.every(isObject))
    refuseFields({ rows: `Must be a list of at most ${LIMITS.ingestRows} objects.` });

  const now = { ...nowAt(call.app) };
  const checked = body.rows.map(IMPORTERS[kind].checker(now));
  const sound = checked.filter(({ problems }) => !hasProblems(problems));
  const compare = (app: App): Changes =>
    IMPORTERS[kind].compare(
      app,
      sound.map(({ values }) => values),
      { now, caller, includeErased: body.includeErased === true },
    );
  const ofSound = into ? store(call, { kind, into }, compare) : compare(call.app).outcomes;
  let next = 0;
  const outcomes = checked.map((row) =>
    row === sound[next]
      ? (ofSound[next++] as Outcome)
      : refused(
          Object.entries(row.problems)
            .map((problem) => problem.join(': '))
            .join(' '),
        ),
  );
  return { outcomes };
}
