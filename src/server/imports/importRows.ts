import { type Outcome, PERSON_RULES, type RowsRequest } from '@/domain/imports/requests';
import { IMPORT_KINDS, type ImportKind } from '@/domain/imports/table';
import { hasProblems, oneOf } from '@/domain/validation/rules';
import { LIMITS } from '@/protocol/constants';
import { nowAt } from '@/server/clock';
import { isObject, readAll } from '@/server/http';
import { rowChecker } from '@/server/ingest/checkRows';
import type { App } from '@/server/pocketbase';
import { refuseFields } from '@/server/refusals';
import type { Call } from '@/server/route';
import { comparePeople } from './comparePeople';
import { importCustomers } from './importCustomers';
import { type Changes, type Importer, refused } from './importer';
import { importNotes } from './importNotes';
import { importMatches, importSwipes } from './importPairs';
import { importPhotos } from './importPhotos';
import { readInto, store } from './store';

const IMPORTERS: Record<ImportKind, Importer> = {
  profiles: { checker: () => rowChecker(PERSON_RULES), compare: comparePeople },
  customers: importCustomers,
  swipes: importSwipes,
  matches: importMatches,
  notes: importNotes,
  photos: importPhotos,
};

/** Unlike the ingest route, it answers for each row, and a wrong row costs only itself. */
export function importRows(call: Call<RowsRequest>): { outcomes: Outcome[] } {
  const { sent: body, caller } = call;
  const { kind } = readAll<RowsRequest>({ kind: oneOf(IMPORT_KINDS) }, body);
  const into = body.into === undefined ? undefined : readInto(body.into);
  if (into && kind === 'photos') refuseFields({ kind: 'A photo is stored with its file, by imports/photo.' });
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
