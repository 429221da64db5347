import type { Attendee, Evening, Seat } from '@/domain/evenings/evening';
import type { Id } from '@/domain/ids';
import type { App } from '@/server/pocketbase';
import { refuse } from '@/server/refusals';
import { selectRows } from '@/server/rows';
import { selectJson } from '@/server/sql';

export const requireEvening = (app: App, id: Id): Evening =>
  selectRows(app, 'evenings', 'id = {:id}', { id })[0] ?? refuse(404, 'There is no such evening.');

/** In the order in which they were added. */
export const attendeesOf = (app: App, evening: Id): Attendee[] =>
  selectRows(app, 'attendees', 'evening = {:evening} ORDER BY created, rowid', { evening });

export const attendeeOf = (app: App, evening: Id, profile: Id): Attendee | undefined =>
  selectRows(app, 'attendees', 'evening = {:evening} AND profile = {:profile}', { evening, profile })[0];

export const seatsOf = (app: App, evening: Id): Seat[] =>
  selectRows(app, 'seats', 'evening = {:evening} ORDER BY round, "table"', { evening });

export const seatsInRound = (app: App, { id, round }: Evening): Seat[] =>
  selectRows(app, 'seats', 'evening = {:id} AND round = {:round} ORDER BY "table"', { id, round });

/** The seats at which this guest has had a partner. */
export const encountersOf = (app: App, evening: Id, guest: Id): Seat[] =>
  selectRows(
    app,
    'seats',
    `(a = {:guest} OR b = {:guest}) AND +evening = {:evening} AND b != '' ORDER BY round`,
    { evening, guest },
  );

export const numbersOf = (app: App, evening: Id): Record<Id, number> =>
  selectJson(app, 'SELECT json_group_object(profile, number) FROM attendees WHERE evening = {:evening}', {
    evening,
  }) ?? {};
