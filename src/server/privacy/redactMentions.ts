// Whatever value the log holds is either still in its row, or in the `before` of the event that replaced or
// deleted it. So only those two are searched, and not the events that created rows, which are most of the log.
import { COLLECTION_NAMES, type CollectionName, COLLECTIONS } from '@/domain/collections';
import { eventType } from '@/domain/event';
import type { Id } from '@/domain/ids';
import { type Identity, redactor } from '@/domain/privacy/mentions';
import type { Values } from '@/domain/values';
import type { App } from '@/server/pocketbase';
import { among, selectJson } from '@/server/sql';
import { waitingApplications } from './applications';
import { alterEvents, eventsOfRecords } from './blankLog';
import { rewrite, rowsWhere } from './references';
import type { Scan, Scans } from './scans';
import { type Sieve, sieveFor } from './sieve';

const freeTextOf = (name: CollectionName): readonly string[] => COLLECTIONS[name].freeText;

const WITH_FREE_TEXT = COLLECTION_NAMES.filter((name) => freeTextOf(name).length > 0);

const similarProfiles = ({ passes, parameters }: Sieve): Scan => ({
  collection: 'profiles',
  reads: 'rows',
  condition: passes(['name', 'email', 'phone']),
  parameters,
});

const mentioningRows = (name: CollectionName, { passes, parameters }: Sieve): Scan => ({
  collection: name,
  reads: 'rows',
  condition: passes(freeTextOf(name).map((field) => `${name}."${field}"`)),
  parameters,
});

const mentionIn = (side: 'data' | 'before', name: CollectionName, { passes }: Sieve): string =>
  passes(freeTextOf(name).map((field) => `"${side}" ->> '${field}'`));

function formerMentions(name: CollectionName, sieve: Sieve): Scan {
  const types = among([eventType(name, 'update'), eventType(name, 'delete')]);
  const condition = `type ${types} AND ${mentionIn('before', name, sieve)}`;
  return { collection: name, reads: 'events', condition, parameters: sieve.parameters };
}

/** Every scan that `redactMentions` makes. */
export function scansForMentions(identities: readonly Identity[]): Scan[] {
  const sieve = sieveFor(identities);
  return [
    similarProfiles(sieve),
    ...WITH_FREE_TEXT.flatMap((name) => [mentioningRows(name, sieve), formerMentions(name, sieve)]),
  ];
}

/** Those who stay, and whose name, email or phone is or contains the erased person's. */
function lookalikes(app: App, sieve: Sieve, scans: Scans): Identity[] {
  const query = `SELECT json_group_array(json_object('name', name, 'email', email, 'phone', phone)) FROM (
    SELECT name, email, phone FROM profiles WHERE ${scans.where(app, similarProfiles(sieve))}
    UNION ALL SELECT name, email, '' FROM users WHERE ${sieve.passes(['name', 'email'])})`;
  const applicants = waitingApplications(app).map(({ answers }) => answers);
  return [...(selectJson<Identity[]>(app, query, sieve.parameters) ?? []), ...applicants];
}

/** Call it once the rows are redacted, which makes each of their mentions a former one. */
function redactLog(
  app: App,
  name: CollectionName,
  sieve: Sieve,
  scans: Scans,
  redacted: (values: Values) => Values,
): void {
  const query = `SELECT json_group_array(json_object('record', record, 'people', json(people))) FROM events
    WHERE ${scans.where(app, formerMentions(name, sieve))}`;
  const found = selectJson<{ record: Id; people: Id[] }[]>(app, query, sieve.parameters) ?? [];
  if (found.length === 0) return;
  const mentions = `${mentionIn('data', name, sieve)} OR ${mentionIn('before', name, sieve)}`;
  const parameters = {
    ...sieve.parameters,
    ids: JSON.stringify(found.map(({ record }) => record)),
    people: JSON.stringify(found.flatMap(({ people }) => people)),
  };
  alterEvents(app, `${eventsOfRecords(name)} AND (${mentions})`, parameters, redacted);
}

/** Takes the person out of what was written about others, now and earlier. Call it once their profile is gone. */
export function redactMentions(app: App, identities: readonly Identity[], scans: Scans): void {
  const sieve = sieveFor(identities);
  const redact = redactor(identities, lookalikes(app, sieve, scans), '[erased]');

  for (const name of WITH_FREE_TEXT) {
    const fields = freeTextOf(name);
    const redacted = (values: Values): Values => ({
      ...values,
      ...Object.fromEntries(fields.filter((one) => one in values).map((one) => [one, redact(values[one])])),
    });
    for (const row of rowsWhere(app, name, scans.where(app, mentioningRows(name, sieve)), sieve.parameters))
      rewrite(app, name, row, redacted(row));
    redactLog(app, name, sieve, scans, redacted);
  }
}
