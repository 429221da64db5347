import type { Id } from '@/domain/ids';
import type { Match } from '@/domain/match';
import type { Situation } from '@/server/messages/kind';
import type { App } from '@/server/pocketbase';
import { selectRows } from '@/server/rows';

const OF_THE_PAIR = 'profileA = min({:one}, {:other}) AND profileB = max({:one}, {:other})';

export const matchBetween = (app: App, one: Id, other: Id): Match | undefined =>
  selectRows(app, 'matches', OF_THE_PAIR, { one, other })[0];

/** The match that a message is about. */
export const matchIn = ({ app, profile, about }: Situation<unknown>): Match | undefined =>
  about && matchBetween(app, profile.id, about.id);
