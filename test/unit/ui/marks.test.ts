import { notYetOn, TIMEOUT_MS } from '@/features/evenings/marks';

const SENT_AT = 1_000_000;
const LATER = SENT_AT + TIMEOUT_MS + 1;

test.each([
  ['an unsent yes outlasts any card', undefined, 'pass', LATER, true],
  ['a sent yes outlasts a card that may have been read before it arrived', SENT_AT, '', SENT_AT + 50, true],
  ['a sent yes gives way to a card that shows it', SENT_AT, 'like', SENT_AT + 50, false],
  ['a sent yes gives way to a later card that the host has corrected', SENT_AT, 'pass', LATER, false],
])('%s', (_, sentAt, decision, now, stays) => {
  const marks = { seat: { decision: 'like' as const, sentAt } };
  const card = { now, encounters: [{ seat: 'seat', decision, note: '' }] };
  expect(notYetOn(card as never, marks)).toEqual(stays ? marks : {});
});
