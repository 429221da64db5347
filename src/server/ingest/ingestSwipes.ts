import type { Id } from '@/domain/ids';
import type { Swipe } from '@/domain/swipe';
import { toInstant } from '@/domain/time';
import type { Now, Problems } from '@/domain/validation/rules';
import { UNKNOWN_PERSON } from '@/domain/validation/swipeRules';
import type { IngestTally } from '@/protocol/ingest';
import type { Caller } from '@/server/caller';
import { totalSql } from '@/server/log/eventSql';
import type { App } from '@/server/pocketbase';
import { erasedIds } from '@/server/profiles/erasedPeople';
import { missingProfiles } from '@/server/profiles/unknownPeople';
import { refuseAny } from '@/server/refusals';
import { execute, NEW_ID, selectNumber } from '@/server/sql';
import { defaultSource } from '@/server/swipes/swipeRules';
import { addProblems } from './checkRows';
import { wasSentByCaller } from './senders';
import { survivorsOf } from './survivors';

export type SentSwipe = Pick<Swipe, 'swiper' | 'target' | 'decision'> & Partial<Swipe>;

/**
 * The latest answer of a pair wins, so that sending an old file again cannot take back a newer one. A row
 * without a time is an answer given now, and changes nothing unless the decision differs.
 */
export const outranks = (at: string, decision: string): string =>
  `iif(${at} IN (at, {:now}), decision != ${decision}, ${at} > at)`;

const UPSERT = `
  INSERT INTO swipes (id, created, swiper, target, decision, at, reason, source, enteredBy)
  SELECT ${NEW_ID}, {:now}, value ->> 'swiper', value ->> 'target', value ->> 'decision',
    coalesce(nullif(value ->> 'at', ''), {:now}), coalesce(value ->> 'reason', ''),
    coalesce(nullif(value ->> 'source', ''), {:source}), {:caller}
  FROM jsonb_each({:rows}) WHERE true
  ON CONFLICT (swiper, target) DO UPDATE
  SET decision = excluded.decision, at = excluded.at, reason = excluded.reason, source = excluded.source,
    enteredBy = excluded.enteredBy
  WHERE ${outranks('excluded.at', 'excluded.decision')}`;

const TOTAL = totalSql('swipes');

/**
 * An integration changes the answers that it entered, and those of the people whom it sent. Its like needs a
 * time to replace a pass that someone else entered, or else an old row that it repeats would.
 */
const INTEGRATION_MAY_CHANGE = `(enteredBy = {:caller}
  OR (excluded.decision = 'pass' OR excluded.at != {:now}) AND ${wasSentByCaller('swipes.swiper')})`;

/**
 * A twin's answers count for the survivor, but for those between the two. Those of and about the erased are
 * skipped. Any other unknown id is refused.
 */
function amongStoredPeople(
  app: App,
  rows: readonly SentSwipe[],
  alsoErased: readonly Id[],
): { kept: readonly SentSwipe[]; skipped: Problems } {
  const missing = missingProfiles(app, rows.map((row) => row.swiper).concat(rows.map((row) => row.target)));
  if (missing.length === 0) return { kept: rows, skipped: {} };
  const survivors = survivorsOf(app, missing);
  const unknown = new Set(missing.filter((id) => !survivors.has(id)));
  const erased = new Set([...erasedIds(app), ...alsoErased].filter((id) => unknown.has(id)));
  const [problems, skipped]: [Problems, Problems] = [{}, {}];
  const stored = (id: Id): Id => survivors.get(id) ?? id;
  const kept = rows.flatMap((row, index) => {
    const { swiper, target } = row;
    if (erased.has(swiper) || erased.has(target)) {
      skipped[`swipes.${index}`] = 'One of the two was erased.';
      return [];
    }
    if (unknown.has(swiper)) addProblems(problems, 'swipes', index, { swiper: UNKNOWN_PERSON });
    if (unknown.has(target)) addProblems(problems, 'swipes', index, { target: UNKNOWN_PERSON });
    return stored(swiper) === stored(target)
      ? []
      : { ...row, swiper: stored(swiper), target: stored(target) };
  });
  refuseAny(problems);
  return { kept, skipped };
}

/** Applying two answers of one pair in turn would flip it, and log that, each time the request is sent. */
function latestOfEachPair(rows: readonly SentSwipe[]): SentSwipe[] {
  const latest: Record<string, SentSwipe> = {};
  rows.forEach((row) => {
    const pair = row.swiper + row.target;
    const earlier = latest[pair];
    if (!earlier || !row.at || (earlier.at && row.at >= earlier.at)) latest[pair] = row;
  });
  return Object.values(latest);
}

export function ingestSwipes(
  app: App,
  rows: readonly SentSwipe[],
  caller: Caller,
  now: Now,
  alsoErased: readonly Id[] = [],
): { tally: IngestTally; skipped: Problems } {
  if (rows.length === 0) return { tally: { created: 0, updated: 0, unchanged: 0 }, skipped: {} };
  const { kept, skipped } = amongStoredPeople(app, rows, alsoErased);
  const totalBefore = selectNumber(app, TOTAL);
  const changed = execute(
    app,
    caller.role === 'integration' ? `${UPSERT} AND ${INTEGRATION_MAY_CHANGE}` : UPSERT,
    {
      rows: JSON.stringify(latestOfEachPair(kept)),
      now: toInstant(now.epochMs),
      source: defaultSource(caller),
      caller: caller.id,
    },
  );
  const created = selectNumber(app, TOTAL) - totalBefore;
  return { tally: { created, updated: changed - created, unchanged: rows.length - changed }, skipped };
}
