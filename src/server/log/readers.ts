import { MONEY_READERS, type Role, STAFF, USER_ROLES } from '@/domain/account';
import { COLLECTION_NAMES, type CollectionName, COLLECTIONS } from '@/domain/collections';
import { CHANGES, eventType } from '@/domain/event';
import type { Values } from '@/domain/values';
import { type App, pb } from '@/server/pocketbase';
import { among } from '@/server/sql';

const typesOf = (name: CollectionName): string[] => CHANGES.map((change) => eventType(name, change));

/** The event types of the collections that this role may not read. */
export const typesHiddenFrom = (role: Role): string[] =>
  COLLECTION_NAMES.filter((name) => !COLLECTIONS[name].readers.includes(role)).flatMap(typesOf);

/** The events that this role gets without some of their fields. */
export const amountsHiddenFrom = (role: Role): { types: string[]; fields: readonly string[] }[] =>
  COLLECTION_NAMES.flatMap((name) => {
    const fields = COLLECTIONS[name].amounts;
    return fields && !MONEY_READERS.includes(role) ? [{ types: typesOf(name), fields }] : [];
  });

/** SQL that is true for an event of an alert on money, or of a rule that ever was on money. */
export const IS_MONEY_ALERT = `type GLOB 'alert*' AND (coalesce(data, "before") ->> 'aboutMoney' OR record IN (
  SELECT record FROM events WHERE type ${among(typesOf('alertRules'))} AND data ->> 'aboutMoney'))`;

/** The same for an access rule. That cannot look up the rule of a change, so it leaves out every change of a rule. */
const IS_NO_MONEY_ALERT = `(type !~ "alert%" || (type != "alertRule.updated" && data.aboutMoney != true && before.aboutMoney != true))`;

/** The records API can read the log too, so its rule follows the same readers. */
export function restrictEvents(app: App): void {
  // A filter can look inside an event, so one that may hold an amount is left out whole.
  const hidden = (role: Role): string[] => [
    ...typesHiddenFrom(role),
    ...amountsHiddenFrom(role).flatMap(({ types }) => types),
  ];
  const mayRead = (role: Role): string =>
    [
      `@request.auth.role = "${role}"`,
      ...hidden(role).map((type) => `type != "${type}"`),
      ...(MONEY_READERS.includes(role) ? [] : [IS_NO_MONEY_ALERT]),
    ].join(' && ');
  const roles = USER_ROLES.filter((role) => STAFF.includes(role));
  const rule = `@request.auth.disabled = false && (${roles.map((role) => `(${mayRead(role)})`).join(' || ')})`;
  const events = app.findCollectionByNameOrId('events');
  const { listRule, viewRule } = JSON.parse(pb.toString(events)) as Values;
  if (listRule === rule && viewRule === rule) return;
  pb.unmarshal({ listRule: rule, viewRule: rule }, events);
  app.save(events);
}
