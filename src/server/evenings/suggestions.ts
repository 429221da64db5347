import type { Id } from '@/domain/ids';
import type { App } from '@/server/pocketbase';
import { execute } from '@/server/sql';
import { IS_OPEN } from '@/server/suggestions/pool';

const WITHDRAW = `
  UPDATE suggestions SET status = 'withdrawn'
  WHERE (profile, candidate) IN (SELECT value ->> 0, value ->> 1 FROM json_each({:pairs}))
    AND (+${IS_OPEN} OR +status = 'accepted' AND candidateAnswer != 'like')`;

/**
 * For two who have met. A suggestion that awaits an answer would give theirs away: one's yes shows their card
 * to the other and mails it, and a no takes it off the other's page.
 */
export function withdrawSuggestions(app: App, seats: readonly { a: Id; b: Id }[]): void {
  const pairs = seats.flatMap(({ a, b }) => [
    [a, b],
    [b, a],
  ]);
  execute(app, WITHDRAW, { pairs: JSON.stringify(pairs) });
}
