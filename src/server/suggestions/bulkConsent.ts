import * as v from 'valibot';
import type { Id } from '@/domain/ids';
import { CONSENT_PURPOSES } from '@/domain/profile';
import { toInstant } from '@/domain/time';
import { listOfValues, oneOf, optionalId, text } from '@/domain/validation/rules';
import type { Values } from '@/domain/values';
import type { ConsentRecorded, ConsentRequest } from '@/protocol/suggestions';
import { AMONG_IDS } from '@/server/bulk';
import { readAll, readFields } from '@/server/http';
import { nowMs } from '@/server/now';
import type { App } from '@/server/pocketbase';
import { execute, selectColumn, selectNumber } from '@/server/sql';
import { consentSql } from './pool';

const PROFILES_A_REQUEST = 1000;

const RULES = {
  purposes: v.pipe(listOfValues(oneOf(CONSENT_PURPOSES), 10), v.nonEmpty('Say what they agreed to.')),
  source: v.pipe(text(200), v.nonEmpty('Say where their consent was given.')),
  tag: text(100),
  after: optionalId,
};

/** Only people with no decision about matchmaking: whoever has made one is never touched in bulk. */
const UNDECIDED = `_pool WHERE consent IS NULL AND ({:tag} = '' OR EXISTS (
  SELECT 1 FROM json_each((SELECT tags FROM profiles WHERE id = profile)) WHERE value = {:tag}))`;

export function countUndecided(app: App, body: Values): { profiles: number } {
  const { tag = '' } = readFields<{ tag?: string }>({ tag: RULES.tag }, body);
  return { profiles: selectNumber(app, `SELECT count(*) FROM ${UNDECIDED}`, { tag }) };
}

/** Records consent that the owner holds elsewhere, for the next part of those who have none on record. */
export function recordConsent(app: App, body: Values): ConsentRecorded {
  const { purposes, source, tag, after } = readAll<Required<ConsentRequest>>(RULES, body);
  const part = `SELECT profile FROM ${UNDECIDED} AND profile > {:after} ORDER BY profile LIMIT ${PROFILES_A_REQUEST}`;
  const ids = selectColumn<Id>(app, part, { tag, after });
  // An entry for a purpose that the person has decided on goes to a path that does not exist, and so nowhere.
  const entries = purposes.map(
    (purpose) => `iif(${consentSql('profiles', purpose)} IS NULL, '$[#]', '$.nowhere'),
      json_object('purpose', '${purpose}', 'given', json('true'), 'at', {:at}, 'source', {:source})`,
  );
  execute(
    app,
    `UPDATE profiles SET consent = json_insert(consent, ${entries.join(', ')})
    WHERE id ${AMONG_IDS}`,
    { ids: JSON.stringify(ids), source, at: toInstant(nowMs()) },
  );
  return { profiles: ids.length, next: ids[PROFILES_A_REQUEST - 1] ?? '' };
}
