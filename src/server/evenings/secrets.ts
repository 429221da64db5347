import { type Evening, EVENING_LIMITS } from '@/domain/evenings/evening';
import type { Id } from '@/domain/ids';
import { id, listOfValues } from '@/domain/validation/rules';
import type { Values } from '@/domain/values';
import { readAll } from '@/server/http';
import type { App } from '@/server/pocketbase';
import { secretsWith } from '@/server/scorecards/holder';
import { attendeesOf } from './rows';

const RULES = { spare: listOfValues(id, EVENING_LIMITS.spareCards) };

/** The secret of each attendee's scorecard. `spare` names attendees that a tablet may yet create offline. */
export function secrets(app: App, evening: Evening, sent: Values): Record<Id, string> {
  const { spare } = readAll<{ spare: Id[] }>(RULES, {
    spare: sent.spare ? String(sent.spare).split(',') : [],
  });
  const secretOf = secretsWith(app);
  const ids = [...attendeesOf(app, evening.id).map((attendee) => attendee.id), ...spare];
  return Object.fromEntries(ids.map((attendee) => [attendee, secretOf(attendee)]));
}
