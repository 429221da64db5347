import { type Role, STAFF, USER_ROLES } from '@/domain/account';
import { COLLECTION_NAMES, COLLECTIONS } from '@/domain/collections';
import { CHANGES, eventType } from '@/domain/event';
import type { Values } from '@/domain/values';
import { type App, pb } from '@/server/pocketbase';

/** The event types of the collections that this role may not read. */
export const typesHiddenFrom = (role: Role): string[] =>
  COLLECTION_NAMES.filter((name) => !COLLECTIONS[name].readers.includes(role)).flatMap((name) =>
    CHANGES.map((change) => eventType(name, change)),
  );

/** The records API can read the log too, so its rule follows the same readers. */
export function restrictEvents(app: App): void {
  const mayRead = (role: Role): string =>
    [`@request.auth.role = "${role}"`, ...typesHiddenFrom(role).map((type) => `type != "${type}"`)].join(
      ' && ',
    );
  const roles = USER_ROLES.filter((role) => STAFF.includes(role));
  const rule = `@request.auth.disabled = false && (${roles.map((role) => `(${mayRead(role)})`).join(' || ')})`;
  const events = app.findCollectionByNameOrId('events');
  const { listRule, viewRule } = JSON.parse(pb.toString(events)) as Values;
  if (listRule === rule && viewRule === rule) return;
  pb.unmarshal({ listRule: rule, viewRule: rule }, events);
  app.save(events);
}
