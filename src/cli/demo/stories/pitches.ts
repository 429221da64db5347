import type { Act } from '@/cli/demo/acts';
import { dueAfter } from '@/cli/demo/rhythm';
import {
  colleagueFor,
  isAvailable,
  isRecent,
  pairKey,
  rowsOf,
  type Story,
  todayIn,
  type Turn,
} from '@/cli/demo/world';
import { Random } from '@/cli/sample/random';
import { answerOf, type Member, meetsMusts } from '@/cli/sample/taste';
import type { Customer } from '@/domain/customer';
import { addresseeOn, awaitedSide } from '@/domain/introductions/pitch';
import type { Suggestion } from '@/domain/suggestion';
import { inCommon } from '@/domain/suggestions/checks';
import { listOf } from '@/domain/text';
import { toEpochMs } from '@/domain/time';
import { startOfDay } from '@/domain/zonedTime';
import { DESK_API } from '@/protocol/desk';
import { call } from '@/protocol/endpoint';
import { INTRODUCTIONS_API } from '@/protocol/introductions';
import { SUGGESTIONS_API } from '@/protocol/suggestions';

const TRUST_IN_MATCHMAKER = 2.2;
/** Of the customers, so that some are overdue and at risk. */
const NEGLECTED = 0.08;
const NEVER_ANSWERS = 0.06;

/** Those whose musts fit both ways, with the most in common first. */
function candidatesFor(turn: Turn, own: Member): Member[] {
  const today = todayIn(turn);
  const shared = (other: Member): number => inCommon(own.interests, other.interests).length;
  const fits = (other: Member): boolean =>
    other.id !== own.id &&
    isAvailable(other) &&
    turn.isFree(other.id) &&
    !turn.acquainted.has(pairKey(own.id, other.id)) &&
    !turn.customers.some(({ profile }) => profile === other.id) &&
    meetsMusts(own, other, today) &&
    meetsMusts(other, own, today);
  return turn.random
    .some([...turn.people.values()], 150)
    .filter(fits)
    .sort((a, b) => shared(b) - shared(a));
}

async function pitch(turn: Turn, customer: Customer, own: Member): Promise<void> {
  const [best, ...others] = candidatesFor(turn, own);
  // A relationship can have begun since the span was planned.
  if (!best || own.availability === 'relationship') return;
  const colleague = colleagueFor(turn, own.id);
  const isMailed = isRecent(turn.clock.nowMs);
  const shared = inCommon(own.interests, best.interests);
  const why =
    shared.length > 0
      ? `You both make time for ${listOf(shared, 'and')}.`
      : 'I think that you two would talk for hours.';
  turn.acquainted.add(pairKey(own.id, best.id));
  await call(colleague, INTRODUCTIONS_API.pitch, {
    customer: customer.id,
    candidate: best.id,
    first: turn.random.chance(0.75) ? 'customer' : 'candidate',
    whyForCustomer: why,
    whyForCandidate: why,
    drafts: isMailed
      ? []
      : [own, best].map(({ id }) => ({ kind: 'pitch', profile: id, delivery: 'none' as const })),
  });
  const candidates = others.slice(0, 2).map(({ id }) => id);
  if (isMailed && candidates.length > 0)
    await call(colleague, SUGGESTIONS_API.shortlist, { customer: customer.id, candidates });
}

async function answer(turn: Turn, row: Suggestion, side: 'customer' | 'candidate'): Promise<unknown> {
  const { profile, about } = addresseeOn(side, row);
  const [swiper, target] = [turn.people.get(profile), turn.people.get(about)];
  if (!swiper || !target) return undefined;
  const said = answerOf(swiper, target, todayIn(turn), TRUST_IN_MATCHMAKER);
  return call(colleagueFor(turn, row.profile), DESK_API.answer, { suggestion: row.id, side, ...said });
}

function nextAnswer(turn: Turn, row: Suggestion): Act[] {
  const side = awaitedSide(row);
  if (!side) return [];
  const [seed, about] = [row.id + side, [row.profile, row.candidate]];
  const sinceMs = toEpochMs(row.waitingSince);
  const withdraw = (): Promise<unknown> =>
    colleagueFor(turn, row.profile).collection('suggestions').update(row.id, { status: 'withdrawn' });
  return new Random(`silent ${seed}`).chance(NEVER_ANSWERS) ||
    !about.every((id) => isAvailable(turn.people.get(id)))
    ? [{ atMs: dueAfter(turn, seed, sinceMs, [8, 12]), about, run: withdraw }]
    : [{ atMs: dueAfter(turn, seed, sinceMs, [0.5, 3.5]), about, run: () => answer(turn, row, side) }];
}

const OPEN = `first != "" && (status = "sent" || status = "shortlisted" || status = "accepted" && candidateAnswer = "")`;

/** A customer is pitched one candidate at a time, from some days before their next introduction is due. */
export const pitches: Story = async (turn) => {
  const open = (await rowsOf(turn, 'suggestions', OPEN)).filter(awaitedSide);
  const busy = new Set([
    ...open.map(({ profile }) => profile),
    ...turn.matches.flatMap(({ stage, profileA, profileB }) =>
      stage === 'matched' || stage === 'introduced' || stage === 'date set' ? [profileA, profileB] : [],
    ),
  ]);
  const next = turn.customers.flatMap((customer): Act[] => {
    const { id, profile, nextDue, lastIntroduction, termStart } = customer;
    const own = turn.people.get(profile);
    if (!nextDue || busy.has(profile) || !isAvailable(own)) return [];
    const [day, days] = new Random(`neglect ${id} ${nextDue}`).chance(NEGLECTED)
      ? [nextDue, [2, 12] as const]
      : lastIntroduction
        ? [nextDue, [-13, -7] as const]
        : [termStart, [2, 7] as const];
    const atMs = dueAfter(turn, id + nextDue, startOfDay(day, turn.timeZone), days);
    return [{ atMs, about: [profile], run: () => pitch(turn, customer, own) }];
  });
  return [...next, ...open.flatMap((row) => nextAnswer(turn, row))];
};
