// What the answers of an evening so far say about the pairs that have yet to meet.
import type { Id } from '@/domain/ids';
import { FIRST_GUESS, logistic, logOddsOf, smoothed, type Tally } from '@/domain/suggestions/habits';
import { isMutual, type Seat } from './evening';

type Answered = Pick<Seat, 'a' | 'b' | 'answerA' | 'answerB'>;

/** For the guests at two places of `guests`: their chance of a match, weighted towards those who have none yet. */
export function prospectsOf(
  guests: readonly Id[],
  seats: readonly Answered[],
): (a: number, b: number) => number {
  const tally = (): Tally => ({ answers: 0, likes: 0 });
  const all = tally();
  const records = new Map(guests.map((id) => [id, { given: tally(), received: tally(), isMatched: false }]));
  function count(from: Id, to: Id, answer: Seat['answerA'], isMatch: boolean): void {
    if (!answer) return;
    const own = records.get(from);
    if (own && isMatch) own.isMatched = true;
    for (const one of [all, own?.given, records.get(to)?.received]) {
      if (!one) continue;
      one.answers += 1;
      if (answer === 'like') one.likes += 1;
    }
  }
  for (const seat of seats) {
    count(seat.a, seat.b, seat.answerA, isMutual(seat));
    count(seat.b, seat.a, seat.answerB, isMutual(seat));
  }

  const usual = smoothed(all, FIRST_GUESS.rate, FIRST_GUESS.answers);
  const people = [...records.values()].map(({ given, received, isMatched }) => ({
    leniency: logOddsOf(smoothed(given, usual)),
    appeal: logOddsOf(smoothed(received, usual)) - logOddsOf(usual),
    need: isMatched ? 0 : 1,
  }));
  return (first, second) => {
    const [a, b] = [people[first], people[second]];
    if (!a || !b) return 0;
    return logistic(a.leniency + b.appeal) * logistic(b.leniency + a.appeal) * (0.5 + a.need + b.need);
  };
}
