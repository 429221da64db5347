import type { Id } from '@/domain/ids';
import { type Outcome, PAST_MATCH_RULES, pastMatchProblems } from '@/domain/imports/requests';
import { type Match, type Stage, STAGES } from '@/domain/match';
import { type Instant, toInstant } from '@/domain/time';
import type { Now } from '@/domain/validation/rules';
import { SWIPE_RULES, swipeProblems, UNKNOWN_PERSON } from '@/domain/validation/swipeRules';
import { updateAll } from '@/server/bulk';
import { ingestSwipes, outranks, type SentSwipe } from '@/server/ingest/ingestSwipes';
import type { App } from '@/server/pocketbase';
import { selectColumn } from '@/server/sql';
import { checkerOf, type Importer, isChange, refused } from './importer';

type Standing = 'stranger' | 'new' | 'outranks' | 'same' | 'outranked';

const STANDINGS = `
  SELECT CASE
    WHEN (SELECT count(*) FROM profiles WHERE id IN (sent.value ->> 'swiper', sent.value ->> 'target')) < 2 THEN 'stranger'
    WHEN swipes.id IS NULL THEN 'new'
    WHEN decision = 'pass' AND sent.value ->> 'decision' = 'like' AND source != 'import'
      AND coalesce(sent.value ->> 'at', '') = '' THEN 'outranked'
    WHEN ${outranks(`coalesce(nullif(sent.value ->> 'at', ''), {:now})`, `sent.value ->> 'decision'`)} THEN 'outranks'
    ELSE iif(decision = sent.value ->> 'decision', 'same', 'outranked') END
  FROM jsonb_each({:rows}) AS sent
  LEFT JOIN swipes ON swiper = sent.value ->> 'swiper' AND target = sent.value ->> 'target' ORDER BY sent.key`;

/** How each swipe stands to the stored answer of its pair. A like of unknown age undoes no pass given here. */
const standingsOf = (app: App, swipes: readonly SentSwipe[], now: Now): Standing[] =>
  selectColumn(app, STANDINGS, { rows: JSON.stringify(swipes), now: toInstant(now.epochMs) });

const SWIPE_OUTCOMES: Record<Standing, Outcome> = {
  stranger: refused(UNKNOWN_PERSON),
  new: { result: 'created' },
  outranks: { result: 'updated', fields: ['decision'] },
  same: { result: 'unchanged' },
  outranked: { result: 'unchanged', remark: 'kept the stored answer, which is later.' },
};

export const importSwipes: Importer = {
  checker: checkerOf(SWIPE_RULES, swipeProblems),
  compare(app, rows, { now, caller }) {
    const swipes = rows as SentSwipe[];
    const outcomes = standingsOf(app, swipes, now).map((standing) => SWIPE_OUTCOMES[standing]);
    const news = swipes.filter((_, index) => isChange(outcomes[index] as Outcome));
    return { outcomes, write: (transaction) => void ingestSwipes(transaction, news, caller, now) };
  },
};

type PastMatch = Pick<Match, 'profileA' | 'profileB'> & Partial<Match>;

const MATCHES = `
  SELECT coalesce(matches.id || ' ' || stage, '') FROM jsonb_each({:rows}) AS sent
  LEFT JOIN matches ON profileA = min(sent.value ->> 'profileA', sent.value ->> 'profileB')
    AND profileB = max(sent.value ->> 'profileA', sent.value ->> 'profileB') ORDER BY sent.key`;

const storedMatches = (app: App, pairs: readonly PastMatch[]): { id: Id; stage: string }[] =>
  selectColumn<string>(app, MATCHES, { rows: JSON.stringify(pairs) }).map((found) => ({
    id: found.slice(0, 15),
    stage: found.slice(16),
  }));

const timeOf = ({ at, introducedAt, metAt }: PastMatch): Instant => at || introducedAt || metAt || '';

const likesOf = (match: PastMatch): SentSwipe[] =>
  [
    { swiper: match.profileA, target: match.profileB },
    { swiper: match.profileB, target: match.profileA },
  ].map((pair) => ({ ...pair, decision: 'like', at: timeOf(match), source: 'import' }));

/** History as the file tells it. It charges no credit and awaits no feedback: that was settled at the time. */
function historyOf(match: PastMatch, now: Now): Partial<Match> & { stage: Stage } {
  const proven = match.metAt ? 'met' : match.introducedAt ? 'introduced' : 'matched';
  const stated = match.stage ?? (match.endReason ? 'ended' : proven);
  const reached = stated === 'ended' || STAGES.indexOf(stated) < STAGES.indexOf(proven) ? proven : stated;
  const introducedAt =
    reached === 'matched' ? '' : match.introducedAt || timeOf(match) || toInstant(now.epochMs);
  return {
    introducedAt,
    metAt: STAGES.indexOf(reached) < STAGES.indexOf('met') ? '' : match.metAt || introducedAt,
    ...(introducedAt && { dateNumber: 1, dateAt: match.dateAt, datePlace: match.datePlace }),
    stage: stated === 'ended' ? stated : reached,
    ...(stated === 'ended' && {
      endedFrom: reached,
      endReason: match.endReason || 'other',
      endNote: match.endNote,
    }),
  };
}

export const importMatches: Importer = {
  checker: checkerOf(PAST_MATCH_RULES, pastMatchProblems),
  compare(app, rows, { now, caller }) {
    const matches = rows as PastMatch[];
    const stored = storedMatches(app, matches);
    const standings = standingsOf(app, matches.flatMap(likesOf), now);
    const outcomes = matches.map((match, index): Outcome => {
      const likes = standings.slice(2 * index, 2 * index + 2);
      const [here, { stage }] = [stored[index]?.stage, historyOf(match, now)];
      if (likes.includes('stranger')) return refused(UNKNOWN_PERSON);
      if (!here)
        return likes.includes('outranked')
          ? refused('One of the two has passed on the other since.')
          : { result: 'created' };
      if (here === stage) return { result: 'unchanged' };
      return here === 'matched'
        ? { result: 'updated', fields: ['stage'] }
        : { result: 'unchanged', remark: `kept the stage that the match has here: ${here}.` };
    });
    return {
      outcomes,
      write(transaction) {
        // The second like makes the match, as it does for any other.
        const created = matches.filter((_, index) => outcomes[index]?.result === 'created');
        ingestSwipes(transaction, created.flatMap(likesOf), caller, now);
        const news = matches.filter((_, index) => isChange(outcomes[index] as Outcome));
        const ids = storedMatches(transaction, news);
        updateAll(
          transaction,
          'matches',
          news.map((match, index) => ({ ...historyOf(match, now), id: ids[index]?.id })),
        );
      },
    };
  },
};
