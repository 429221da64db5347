// One comparison as SQL: the twin of `domain/satisfies.ts`. NULL, which an unknown value gives, counts as false.
import { CONSENT_PURPOSES, type Profile } from '@/domain/profile';
import { type Comparison, type Condition, LAST_CONTACT, type Value } from '@/domain/query';
import { directionOf, EARTH_RADIUS_KM } from '@/domain/suggestions/checks';
import { entryPattern, literalPattern } from '@/protocol/lists';
import { choicesSql, dateSql, numberSql } from '@/server/profiles/answerSql';
import { refuse } from '@/server/refusals';

type Bind = (value: Value) => string;

/** All but a search, which needs the full-text index. */
export type ValueComparison = Exclude<Comparison, { op: 'finds' }>;

type AnswerComparison = ValueComparison & { key: string };

/** SQL for what is compared, and for its being unknown. */
export interface Operand {
  value: string;
  isUnknown: string;
}

/** The wide index holds both expressions, so that a scan parses no JSON. */
const axesOf = (place: string): [string, string] => [`(${place} ->> 'lat')`, `(${place} ->> 'lon')`];

export function columnOperand(value: string, type: string): Operand {
  if (type === 'geoPoint') return { value, isUnknown: `(${axesOf(value).join(', ')}) = (0, 0)` };
  if (type === 'number' || type === 'bool') return { value, isUnknown: `${value} = 0` };
  if (type === 'text') return { value, isUnknown: `${value} = ''` };
  return { value, isUnknown: `coalesce(${value}, '') IN ('', '[]', '{}', 'null')` };
}

function withinSql(place: string, km: number, centre: Profile['location'], bind: Bind): string {
  const direction = directionOf(centre);
  if (!direction) return 'false';
  const [[x, y, z], [lat, lon]] = [direction.map(bind), axesOf(place)];
  const angle = km / EARTH_RADIUS_KM;
  const degrees = (angle * 180) / Math.PI;
  // The band of latitudes spares most rows the trigonometry.
  return `(${lat} BETWEEN ${bind(centre.lat - degrees)} AND ${bind(centre.lat + degrees)} AND (${lat} != 0 OR ${lon} != 0)
    AND cos(radians(${lat})) * (cos(radians(${lon})) * ${x} + sin(radians(${lon})) * ${y}) + sin(radians(${lat})) * ${z}
      >= ${bind(Math.cos(angle))})`;
}

/** LIKE knows the case of A to Z only, so each other letter of the text is lowered by name. */
function containsSql(value: string, text: string, bind: Bind): string {
  const wanted = text.toLowerCase();
  const letters = [...new Set(wanted)].filter(
    (letter) => letter > '~' && letter.toUpperCase().toLowerCase() === letter,
  );
  const lowered = letters.reduce(
    (sql, letter) => `replace(${sql}, ${bind(letter.toUpperCase())}, ${bind(letter)})`,
    value,
  );
  return `${lowered} LIKE ${bind(literalPattern(wanted))} ESCAPE '\\'`;
}

export function comparisonSql(
  { value, isUnknown }: Operand,
  comparison: ValueComparison,
  bind: Bind,
): string {
  switch (comparison.op) {
    case 'unknown':
      return isUnknown;
    case 'has':
      return `${value} LIKE ${bind(entryPattern(comparison))} ESCAPE '\\'`;
    case 'contains':
      return containsSql(value, comparison.value, bind);
    case 'within':
      return withinSql(value, comparison.value, comparison.of, bind);
    case 'in':
      return `${value} IN (SELECT value FROM json_each(${bind(JSON.stringify(comparison.value))}))`;
    default:
      return `${value} ${comparison.op} ${bind(comparison.value)}`;
  }
}

const nullable = (value: string): Operand => ({ value, isUnknown: `${value} IS NULL` });

const READERS = { number: numberSql, date: dateSql, choices: choicesSql };

/** A whole answer is not among them: it is found in the stored text, which is quicker than taking that apart. */
export const readsAnswer = (condition: Condition): condition is AnswerComparison =>
  'op' in condition &&
  condition.field === 'custom' &&
  condition.key !== undefined &&
  condition.op !== 'finds' &&
  (condition.op !== 'has' || Boolean(condition.as));

/** Comparisons that all have the same `key` and `as`, such as the two ends of a range. The answer is read once. */
export function answerMeetsSql(comparisons: [AnswerComparison, ...AnswerComparison[]], bind: Bind): string {
  const [{ key, as }] = comparisons;
  const text = `nullif(given.value, '')`;
  const tests = comparisons.map((comparison) =>
    comparison.op === 'has'
      ? `answer LIKE ${bind(literalPattern(`;${comparison.value};`))} ESCAPE '\\'`
      : comparisonSql(nullable('answer'), comparison, bind),
  );
  // The LIMIT keeps SQLite from working the answer out again for each test.
  const given = `SELECT ${as ? READERS[as](text) : text} AS answer
    FROM json_each(custom) AS given WHERE given.key = ${bind(key)} LIMIT 1`;
  const withoutAnswer = comparisons.every(({ op }) => op === 'unknown');
  return `coalesce((SELECT (${tests.join(' AND ')}) IS TRUE FROM (${given})), ${withoutAnswer})`;
}

/** A condition on `_pool`, for a consent or the last contact. Undefined for any other comparison. */
export function poolFactSql(comparison: ValueComparison, bind: Bind): string | undefined {
  const { field, key } = comparison;
  if (field === LAST_CONTACT) return comparisonSql(nullable(field), comparison, bind);
  if (key === undefined || field === 'custom') return undefined;
  const purpose = field === 'consent' && CONSENT_PURPOSES.find((one) => one === key);
  if (!purpose) return refuse(400, `The field "${field}" has no key "${key}".`);
  const given = purpose === 'matchmaking' ? 'consent' : purpose;
  return comparisonSql(
    nullable(`CASE ${given} WHEN 1 THEN 'given' WHEN 0 THEN 'withdrawn' END`),
    comparison,
    bind,
  );
}
