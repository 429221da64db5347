import { COLLECTION_NAMES, type CollectionName, COLLECTIONS } from '@/domain/collections';
import { type Identity, redactor } from '@/domain/privacy/mentions';
import type { Values } from '@/domain/values';
import type { App } from '@/server/pocketbase';
import { among, selectJson } from '@/server/sql';
import { waitingApplications } from './applications';
import { alterEvents, ofCollection } from './blankLog';
import { rewrite, rowsWhere } from './references';
import type { Scan, Scans } from './scans';
import { type Sieve, sieveFor } from './sieve';

const freeTextOf = (name: CollectionName): readonly string[] => COLLECTIONS[name].freeText;

const WITH_FREE_TEXT = COLLECTION_NAMES.filter((name) => freeTextOf(name).length > 0);

const similarProfiles = ({ passes, parameters }: Sieve): Scan => ({
  table: 'profiles',
  condition: passes(`concat_ws(' ', name, email, phone)`),
  parameters,
});

function mentioningRows(name: CollectionName, { passes, parameters }: Sieve): Scan {
  const columns = freeTextOf(name).map((field) => `"${field}"`);
  return { table: name, condition: passes(`concat_ws(' ', ${columns.join(', ')})`), parameters };
}

function mentioningEvents(name: CollectionName, { passes, parameters }: Sieve): Scan {
  const fields = freeTextOf(name);
  // Most events have no text in any of the fields, which is seen without parsing them.
  const hasText = (side: string): string =>
    fields.map((field) => `instr(replace(${side}, '"${field}":""', ''), '"${field}"')`).join(' OR ');
  const inSide = (side: string): string =>
    `(${hasText(side)}) AND EXISTS (SELECT 1 FROM json_each(${side}) WHERE key ${among(fields)} AND ${passes('value')})`;
  const condition = `${ofCollection(name)} AND (${inSide('data')} OR ${inSide('"before"')})`;
  return { table: 'events', condition, parameters };
}

/** Every scan that `redactMentions` makes. */
export function scansForMentions(identities: readonly Identity[]): Scan[] {
  const sieve = sieveFor(identities);
  return [
    similarProfiles(sieve),
    ...WITH_FREE_TEXT.flatMap((name) => [mentioningRows(name, sieve), mentioningEvents(name, sieve)]),
  ];
}

/** Those who stay, and whose name, email or phone is or contains the erased person's. */
function lookalikes(app: App, sieve: Sieve, scans: Scans): Identity[] {
  const query = `SELECT json_group_array(json_object('name', name, 'email', email, 'phone', phone)) FROM (
    SELECT name, email, phone FROM profiles WHERE ${scans.where(app, similarProfiles(sieve))}
    UNION ALL SELECT name, email, '' FROM users WHERE ${sieve.passes(`concat_ws(' ', name, email)`)})`;
  const applicants = waitingApplications(app).map(({ answers }) => answers);
  return [...(selectJson<Identity[]>(app, query, sieve.parameters) ?? []), ...applicants];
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
    alterEvents(app, scans.where(app, mentioningEvents(name, sieve)), sieve.parameters, redacted);
  }
}
