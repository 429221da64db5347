import { COLLECTION_NAMES, COLLECTIONS } from '@/domain/collections';
import { type Identity, phrasesOf, redactor } from '@/domain/privacy/mentions';
import { fold } from '@/domain/text';
import type { Values } from '@/domain/values';
import type { App } from '@/server/pocketbase';
import { selectNumber } from '@/server/sql';
import { alterEvents, ofCollection } from './blankLog';
import { rewrite, rowsWhere } from './references';

const isSomeoneElses = (app: App, phrase: string): boolean =>
  selectNumber(
    app,
    'EXISTS (SELECT 1 FROM profiles WHERE sortName = {:folded} OR email = {:phrase} OR phone = {:phrase})',
    { phrase, folded: fold(phrase) },
  ) === 1;

/** A sieve that lets through at least all that the redactor finds: LIKE ignores the case of ASCII letters only. */
const likeOf = (phrase: string): string => `%${phrase.replace(/[^a-z0-9@.]+/gi, '%')}%`;

/** Takes the person out of what was written about others, now and earlier. Call it once their profile is gone. */
export function redactMentions(app: App, identities: readonly Identity[]): void {
  const phrases = [...new Set(identities.flatMap(phrasesOf))].filter((one) => !isSomeoneElses(app, one));
  if (phrases.length === 0) return;
  const redact = redactor(phrases, '[erased]');
  const likes = Object.fromEntries(phrases.map((phrase, index) => [`like${index}`, likeOf(phrase)]));
  // A name in another script leaves LIKE nothing to go by, but no plain ASCII text can hold it.
  const sieve = (text: string): string =>
    phrases
      .map((phrase, index) => {
        const isPlain = /^[ -~]*$/.test(phrase);
        return `${text} LIKE {:like${index}}${isPlain ? '' : ` AND length(${text}) < octet_length(${text})`}`;
      })
      .join(' OR ');

  for (const name of COLLECTION_NAMES) {
    const fields: readonly string[] = COLLECTIONS[name].freeText;
    if (fields.length === 0) continue;
    const redacted = (values: Values): Values => ({
      ...values,
      ...Object.fromEntries(fields.filter((one) => one in values).map((one) => [one, redact(values[one])])),
    });
    const inRow = fields.map((field) => sieve(`"${field}"`)).join(' OR ');
    for (const row of rowsWhere(app, name, inRow, likes)) rewrite(app, name, row, redacted(row));
    alterEvents(app, `${ofCollection(name)} AND (${sieve('data')} OR ${sieve('"before"')})`, likes, redacted);
  }
}
