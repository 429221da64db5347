import { RUNNING_STATUSES } from '@/domain/customer';
import { CONTRACT_SPLITS } from '@/domain/figures/figure';
import { ADULT_AGE, GENDERS } from '@/domain/profile';
import {
  AGE_BANDS,
  type PoolReport,
  type Segment,
  type Supply,
  USUAL_AGE_GAP,
} from '@/domain/reports/shortage';
import type { ContractFilter, PoolList } from '@/protocol/reports';
import { CUSTOMERS, type Rows } from '@/server/figures/definition';
import { rowsQuery } from '@/server/figures/rowsSql';
import { jsonQuery, Statement } from '@/server/figures/statement';
import type { App } from '@/server/pocketbase';
import { among } from '@/server/sql';
import { AVAILABLE } from '@/server/suggestions/checkSql';

/** Of a row of `_pool`; NULL when it is unknown. */
const AGE = `(replace({:today}, '-', '') - born) / 10000`;

const BANDS = `(${AGE_BANDS.map(([first, last], band) => `SELECT ${band} AS band, ${first} AS first, ${last} AS last`).join(' UNION ALL ')})`;

const BAND = `CASE ${AGE_BANDS.map(([, last], band) => `WHEN age <= ${last} THEN ${band}`).join(' ')} END`;

const ageWish = (end: 'min' | 'max'): string => `(
  SELECT ${end === 'min' ? 'max' : 'min'}(value ->> '${end}') FROM json_each(p.preferences) WHERE value ->> 'criterion' = 'age')`;

/** Current customers who are owed something, with the ages that they look for. */
const OWED_CUSTOMERS = `
  SELECT *, max(${ADULT_AGE}, coalesce(least, min(age, coalesce(most, age)) - ${USUAL_AGE_GAP})) AS youngest,
    coalesce(most, max(age, coalesce(least, age)) + ${USUAL_AGE_GAP}) AS oldest
  FROM (SELECT c.*, p.gender, p.seeking, p.city, iif(p.city = '', '', p.sortCity) AS place, ${AGE} AS age, ${ageWish('min')} AS least, ${ageWish('max')} AS most
    FROM customers AS c CROSS JOIN profiles AS p ON p.id = c.profile CROSS JOIN _pool ON _pool.profile = c.profile
    WHERE c.status ${among(RUNNING_STATUSES)} AND c.owed > 0 LIMIT -1)`;

const IS_PLACED = `(r.gender != '' AND json_array_length(r.seeking) > 0 AND r.youngest <= r.oldest) IS TRUE`;

/** A row for each customer and each segment that they look in. */
const WAITING = `
  SELECT r.id, r.profile, r.packageName, ${CONTRACT_SPLITS.map((split) => `${CUSTOMERS.keys[split]} AS ${split}`).join(', ')},
    sought.value AS gender, r.gender AS seeks, band, place, city,
    owed * (min(oldest, last) - max(youngest, first) + 1.0) / (oldest - youngest + 1) / json_array_length(seeking) AS owed
  FROM (${OWED_CUSTOMERS}) AS r, json_each(r.seeking) AS sought, ${BANDS}
  WHERE ${IS_PLACED} AND first <= oldest AND last >= youngest`;

/** Those whom a ranking would offer. */
const PEOPLE = `SELECT id, gender, seeking, ${BAND} AS band, place, city FROM (
  SELECT pool.profile AS id, pool.gender, pool.seeking, age, coalesce(p.sortCity, '') AS place, coalesce(p.city, '') AS city
  FROM (SELECT profile, gender, seeking, ${AGE} AS age FROM _pool WHERE ${AVAILABLE}) AS pool
  LEFT JOIN profiles AS p INDEXED BY _profiles_place ON p.id = pool.profile AND p.city != '')`;

/** As in a ranking, someone who has not said whom they seek is open to anyone. */
const seeksSql = (gender: string): string => `instr(seeking, char(31) || ${gender} || char(31)) IS NOT 0`;

const UNPLACED: Rows = { ...CUSTOMERS, from: `(${OWED_CUSTOMERS}) AS r`, where: `NOT ${IS_PLACED}` };

/** The rows behind one of the pool's numbers. */
export function poolRows(statement: Statement, list: PoolList, segment: Segment): Rows {
  if (list === 'unplaced') return UNPLACED;
  const [gender, seeks, band] = [segment.gender, segment.seeks, segment.band].map((value) =>
    statement.bind(value),
  );
  const inPlace = segment.place === undefined ? 'true' : `r.place = ${statement.bind(segment.place)}`;
  const where = `r.gender = ${gender} AND r.band = ${band} AND ${inPlace}`;
  return list === 'waiting'
    ? {
        ...CUSTOMERS,
        from: `(${WAITING}) AS r`,
        where: `${where} AND seeks = ${seeks}`,
        amount: 'r.owed',
        detail: 'r.city',
      }
    : {
        table: 'profiles',
        from: `(${PEOPLE}) AS r`,
        where: `${where} AND ${seeksSql(`${seeks}`)}`,
        people: ['r.id'],
        detail: 'r.city',
      };
}

const supplySql = (byCity: boolean): string => `
  SELECT json_group_array(json_object(
    'gender', gender, 'seeks', seeks, 'band', band, ${byCity ? `'place', place, 'city', city,` : ''}
    'customers', customers, 'owed', owed, 'available', available))
  FROM (SELECT gender, seeks, band, place, max(city) AS city,
      total(customers) AS customers, total(owed) AS owed, total(available) AS available
    FROM both GROUP BY gender, seeks, band ${byCity ? ', place' : ''} HAVING total(customers) > 0)`;

export function readPool(app: App, filter: ContractFilter): PoolReport {
  const statement = new Statement(app);
  const kept = CONTRACT_SPLITS.flatMap((split) =>
    filter[split] === undefined ? [] : `${split} = ${statement.bind(filter[split])}`,
  );
  const supply = `
    WITH both AS MATERIALIZED (
      SELECT gender, seeks, band, place, city, 1 AS customers, owed, 0 AS available
      FROM (${WAITING}) WHERE ${kept.join(' AND ') || 'true'}
      UNION ALL SELECT gender, sought.value, band, place, '', 0, 0, people
      FROM (SELECT gender, seeking, band, place, count(*) AS people FROM (${PEOPLE}) GROUP BY place, band, gender, seeking),
        json_each('${JSON.stringify(GENDERS)}') AS sought WHERE ${seeksSql('sought.value')})
    SELECT json_array(json((${supplySql(false)})), json((${supplySql(true)})))`;
  const [[everywhere, byCity], unplaced] = statement.select<[[Supply[], Supply[]], number]>([
    jsonQuery(supply),
    jsonQuery(`SELECT count(*) FROM (${rowsQuery(statement, UNPLACED, { filter }).sql})`),
  ]);
  return { everywhere, byCity, unplaced };
}
