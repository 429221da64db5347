import type { Id } from '@/domain/ids';
import { SHORTEST_PHONE } from '@/domain/privacy/phoneMentions';
import { refuseFields } from '@/server/refusals';
import { createRow } from '@/server/writes/save';
import type { Writer } from '@/server/writes/writeRules';
import { requireProfile } from './merge';

const PAIRS_SHOWN = 50;

/** A phone or an address that more share is an office's, or a placeholder. */
const MOST_SHARERS = 8;

/** "Keller, Anna" is "Anna Keller". */
const NAME_WORDS = `(
  SELECT group_concat(value, ' ' ORDER BY value)
  FROM json_each('[' || replace(json_quote(replace(replace(sortName, ',', ' '), '-', ' ')), ' ', '","') || ']')
  WHERE value != '')`;

export const DUPLICATES = `
  WITH keys(kind, key, id) AS (
    SELECT 'ref', lower(ref), id FROM profiles WHERE ref != ''
    UNION ALL SELECT 'email', email, id FROM profiles WHERE email != ''
    UNION ALL SELECT 'phone', searchWords ->> 2, id FROM profiles
      WHERE phone != '' AND length(searchWords ->> 2) >= ${SHORTEST_PHONE}
    UNION ALL SELECT 'name', birthDate || ${NAME_WORDS}, id FROM profiles WHERE birthDate != '' AND name != ''),
  sharers AS MATERIALIZED (
    SELECT kind, json_group_array(id) AS ids FROM keys GROUP BY kind, key HAVING count(*) BETWEEN 2 AND ${MOST_SHARERS}),
  pairs AS MATERIALIZED (
    SELECT a.id AS a, b.id AS b, json_group_array(kind) AS shares, count(*) AS weight
    FROM sharers, json_each(ids) AS one, json_each(ids) AS another
    CROSS JOIN profiles AS a ON a.id = one.value CROSS JOIN profiles AS b ON b.id = another.value
    WHERE (a.created, a.rowid) < (b.created, b.rowid) AND NOT EXISTS (
      SELECT 1 FROM distinctions WHERE profile IN (a.id, b.id) AND other IN (a.id, b.id))
    GROUP BY a.id, b.id)
  SELECT json_object('total', (SELECT count(*) FROM pairs), 'pairs', json((
    SELECT json_group_array(json_object('a', a, 'b', b, 'shares', json(shares)))
    FROM (SELECT * FROM pairs ORDER BY weight DESC, a, b LIMIT ${PAIRS_SHOWN}))))`;

/** Takes a pair off the list for good. */
export function distinguish(writer: Writer, { a, b }: { a: Id; b: Id }): { id: Id } {
  const { app, caller } = writer;
  const [profile, other] = [requireProfile(app, 'a', a).id, requireProfile(app, 'b', b).id];
  if (profile === other) refuseFields({ b: 'Must be another profile.' });
  return { id: createRow(writer, 'distinctions', { profile, other, by: caller.id }) };
}
