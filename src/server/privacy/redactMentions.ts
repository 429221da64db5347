import { COLLECTION_NAMES, COLLECTIONS } from '@/domain/collections';
import { type Identity, redactor } from '@/domain/privacy/mentions';
import type { Values } from '@/domain/values';
import type { App } from '@/server/pocketbase';
import { among, selectJson } from '@/server/sql';
import { waitingApplications } from './applications';
import { alterEvents, ofCollection } from './blankLog';
import { rewrite, rowsWhere } from './references';
import { type Sieve, sieveFor } from './sieve';

/** Those who stay, and whose name, email or phone is or contains the erased person's. */
function lookalikes(app: App, { passes, parameters }: Sieve): Identity[] {
  const query = `SELECT json_group_array(json_object('name', name, 'email', email, 'phone', phone)) FROM (
      SELECT name, email, phone FROM profiles UNION ALL SELECT name, email, '' FROM users)
    WHERE ${passes(`concat_ws(' ', name, email, phone)`)}`;
  const applicants = waitingApplications(app).map(({ answers }) => answers);
  return [...(selectJson<Identity[]>(app, query, parameters) ?? []), ...applicants];
}

/** Takes the person out of what was written about others, now and earlier. Call it once their profile is gone. */
export function redactMentions(app: App, identities: readonly Identity[]): void {
  const sieve = sieveFor(identities);
  const redact = redactor(identities, lookalikes(app, sieve), '[erased]');

  for (const name of COLLECTION_NAMES) {
    const fields: readonly string[] = COLLECTIONS[name].freeText;
    if (fields.length === 0) continue;
    const redacted = (values: Values): Values => ({
      ...values,
      ...Object.fromEntries(fields.filter((one) => one in values).map((one) => [one, redact(values[one])])),
    });
    const inRow = sieve.passes(`concat_ws(' ', ${fields.map((field) => `"${field}"`).join(', ')})`);
    for (const row of rowsWhere(app, name, inRow, sieve.parameters)) rewrite(app, name, row, redacted(row));

    // Most events have none of the fields, which is seen without parsing them.
    const inSide = (side: string): string =>
      `(${fields.map((field) => `instr(${side}, '"${field}"')`).join(' OR ')}) AND EXISTS (
        SELECT 1 FROM json_each(${side}) WHERE key ${among(fields)} AND ${sieve.passes('value')})`;
    const inEvent = `${ofCollection(name)} AND (${inSide('data')} OR ${inSide('"before"')})`;
    alterEvents(app, inEvent, sieve.parameters, redacted);
  }
}
