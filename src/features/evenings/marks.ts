// What a guest has tapped or typed, laid over the server's card until that card has it.
import type { Id } from '@/domain/ids';
import { SECOND_MS } from '@/domain/time';
import { sameValue } from '@/domain/values';
import type { Encounter, Score, Scorecard } from '@/protocol/evenings';

/** How long a request may take. A phone's idea of the server's clock can be behind by as much. */
export const TIMEOUT_MS = 8 * SECOND_MS;

/** By seat. `sentAt` is by the server's clock. */
export type Marks = Record<Id, Omit<Score, 'seat'> & { sentAt?: number }>;

export const withMark = (
  encounter: Encounter,
  { decision = encounter.decision || undefined, note = encounter.note }: Marks[Id] = {},
): Encounter => ({
  ...encounter,
  decision: decision ?? '',
  note,
});

/** A card that was read after a mark arrived is right even where it differs, as when the host has corrected it. */
export function notYetOn(card: Pick<Scorecard, 'encounters' | 'now'>, marks: Marks): Marks {
  const isShown = (seat: Id, mark: Marks[Id]): boolean =>
    card.encounters.every(
      (one) => one.seat !== seat || sameValue(withMark(one, { ...mark, note: mark.note?.trim() }), one),
    );
  return Object.fromEntries(
    Object.entries(marks).filter(
      ([seat, mark]) => !mark.sentAt || (card.now <= mark.sentAt + TIMEOUT_MS && !isShown(seat, mark)),
    ),
  );
}
