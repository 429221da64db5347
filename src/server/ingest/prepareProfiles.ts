import type { Id } from '@/domain/ids';
import type { Outcome } from '@/domain/imports/requests';
import type { Profile } from '@/domain/profile';
import type { Now, Problems } from '@/domain/validation/rules';
import type { IngestReply } from '@/protocol/ingest';
import type { Caller } from '@/server/caller';
import type { App } from '@/server/pocketbase';
import { ERASED } from '@/server/profiles/erasedPeople';
import { locator } from '@/server/profiles/locations';
import { refuseAny } from '@/server/refusals';
import { selectNumber } from '@/server/sql';
import { addProblems } from './checkRows';
import { compareProfiles, idFor, type ProfileChanges } from './ingestProfiles';
import { SENT_BY_ANOTHER } from './senders';
import { towardsSurvivors } from './survivors';

const MERGE_COUNT = 'SELECT count(*) FROM merges';

interface Written {
  tally: IngestReply['profiles'];
  skipped: Problems;
  /** The ids in the reply that stand for erased people. */
  erased: Id[];
}

/** Compares now, and gives the step that writes. That compares again only if someone came in between. */
export function prepareProfiles(
  app: App,
  rows: readonly Partial<Profile>[],
  caller: Caller,
  now: Now,
): (transaction: App) => Written {
  if (rows.length === 0)
    return () => ({ tally: { created: 0, updated: 0, unchanged: 0, ids: [] }, skipped: {}, erased: [] });
  function compare(reader: App, merges: number): ProfileChanges {
    const current = merges > 0 ? towardsSurvivors(reader, rows, idFor) : rows;
    return compareProfiles(reader, current, now, { caller, locate: locator(reader), skipsErased: true });
  }
  const mergesBefore = selectNumber(app, MERGE_COUNT);
  const prepared = compare(app, mergesBefore);
  return (transaction) => {
    const merges = selectNumber(transaction, MERGE_COUNT);
    const changes =
      merges === mergesBefore && prepared.stillHolds(transaction) ? prepared : compare(transaction, merges);
    const problems: Problems = {};
    changes.problems.forEach((wrong, index) => addProblems(problems, 'profiles', index, wrong));
    refuseAny(problems);
    changes.write(transaction);

    const skipped: Problems = {};
    changes.skipped.forEach((reason, index) => (skipped[`profiles.${index}`] = reason));
    changes.passedOver.forEach((reasons, index) => addProblems(skipped, 'profiles', index, reasons));
    const count = (wanted: Outcome['result']): number =>
      changes.outcomes.filter(({ result }) => result === wanted).length;
    const [created, updated] = [count('created'), count('updated')];
    // A row that was led to a survivor must not give away that person's id if it is skipped.
    const ids = changes.ids.map((id, index) =>
      changes.skipped.get(index) === SENT_BY_ANOTHER ? (rows[index]?.id ?? '') : id,
    );
    return {
      tally: { created, updated, unchanged: rows.length - created - updated, ids },
      skipped,
      erased: ids.filter((_, index) => changes.skipped.get(index) === ERASED),
    };
  };
}
