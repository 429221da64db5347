import type { Guest } from '@/domain/evenings/openPairs';
import { type PastSeat, type Plan, seatRound } from '@/domain/evenings/seating';

/** Plays an evening to its end. `roomIn` gives the guests who are there in a round. */
export function play(
  roomIn: (round: number) => Guest[],
  plan: Partial<Plan> = {},
  answer: (from: string, about: string) => PastSeat['answerA'] = () => '',
) {
  const past: PastSeat[] = [];
  for (let round = 1; ; round += 1) {
    const { seats, sittingOut } = seatRound(roomIn(round), past, round - 1, {
      rounds: 0,
      tables: 0,
      ignoresAnswers: false,
      ...plan,
    });
    if (seats.length === 0) return { rounds: round - 1, past, seats: past.filter(({ table }) => table > 0) };
    past.push(
      ...seats.map((seat) => ({
        ...seat,
        round,
        answerA: answer(seat.a, seat.b),
        answerB: answer(seat.b, seat.a),
      })),
      ...sittingOut.map((a) => ({ round, table: 0, a, b: '', answerA: '', answerB: '' }) as const),
    );
  }
}
