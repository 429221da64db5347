// `_pool` has one narrow row a profile: the facts that musts are about, and tallies of swipes and proposals.
// Triggers keep it exact whoever writes, so a ranking scans it instead of profiles and swipes.
import { CHOICE_CRITERIA, type Consent, GENDERS } from '@/domain/profile';
import { OPEN_SUGGESTION_STATUSES } from '@/domain/suggestion';
import { EARTH_RADIUS_KM } from '@/domain/suggestions/checks';
import type { Side } from '@/domain/suggestions/habits';
import type { App } from '@/server/pocketbase';
import { among, execute, selectNumber } from '@/server/sql';
import { FIND_LAST_CONTACT, LAST_CONTACT_TRIGGERS } from './lastContact';

export const IS_OPEN = `status ${among(OPEN_SUGGESTION_STATUSES)}`;

/** Stands on both sides of each word in a list, so that `instr` finds whole words only. */
export const SEPARATOR = '\u001f';

/** The SQL twin of `consentTo`: 1, 0 or NULL. */
export const consentSql = (row: string, purpose: Consent['purpose']): string => `(
  SELECT value ->> 'given' FROM json_each(${row}.consent) WHERE value ->> 'purpose' = '${purpose}'
  ORDER BY value ->> 'at' DESC, key DESC LIMIT 1)`;

const LISTS: readonly string[] = ['seeking', 'languages', 'interests'];

function wordsSql(row: string, field: string): string {
  const words = LISTS.includes(field)
    ? `(SELECT group_concat(value, char(31)) FROM json_each(${row}.${field}))`
    : `nullif(${row}.${field}, '')`;
  return `char(31) || lower(${words}) || char(31)`;
}

/** The strictest `end` that the person's musts put on a criterion. */
const limitSql = (row: string, criterion: string, end: 'min' | 'max'): string => `(
  SELECT ${end === 'min' ? 'max' : 'min'}(value ->> '${end}') FROM json_each(${row}.preferences)
  WHERE value ->> 'criterion' = '${criterion}' AND value ->> 'weight' = 'must')`;

/**
 * Two places are `km` apart or more, rounded, when the product of their directions is at most this. A product
 * costs a scan much less than a distance does.
 */
export const nearnessAt = (km: string): string =>
  `CASE WHEN ${km} <= 0 THEN 2 WHEN ${km} > pi() * ${EARTH_RADIUS_KM} THEN -2
    ELSE cos((ceil(${km}) - 0.5) / ${EARTH_RADIUS_KM}) END`;

/** The same for being more than `km` apart. */
export const nearnessBeyond = (km: string): string => nearnessAt(`(floor(${km}) + 1)`);

/**
 * Sorted, so that people who ask the same have the same text. The sort is not inside the aggregate, since
 * SQLite before 3.44 would call a database with such a trigger malformed.
 */
const otherMustsSql = (row: string): string => `nullif((
  SELECT json_group_array(json(value)) FROM (
    SELECT value FROM json_each(${row}.preferences)
    WHERE value ->> 'weight' = 'must' AND value ->> 'criterion' NOT IN ('age', 'distanceKm') ORDER BY value)), '[]')`;

/** By column. What is unknown is NULL. */
function factsOf(row: string): Record<string, string> {
  const [lat, lon] = ['lat', 'lon'].map((axis) => `radians(${row}.location ->> '${axis}')`);
  const ifPlaced = (value: string): string => `iif(${lat} != 0 OR ${lon} != 0, ${value}, NULL)`;
  return {
    active: `${row}.status = 'active'`,
    availability: `${row}.availability`,
    consent: consentSql(row, 'matchmaking'),
    gender: `${row}.gender`,
    sharing: consentSql(row, 'sharing'),
    marketing: consentSql(row, 'marketing'),
    // As YYYYMMDD. January 1 gives a bare year of birth the age that `ageOf` gives it.
    born: `iif(${row}.birthDate != '', replace(${row}.birthDate, '-', ''), nullif(${row}.birthYear, 0) * 10000 + 101)`,
    x: ifPlaced(`cos(${lat}) * cos(${lon})`),
    y: ifPlaced(`cos(${lat}) * sin(${lon})`),
    z: ifPlaced(`sin(${lat})`),
    heightCm: `nullif(${row}.heightCm, 0)`,
    youngest: limitSql(row, 'age', 'min'),
    oldest: limitSql(row, 'age', 'max'),
    nearest: nearnessAt(limitSql(row, 'distanceKm', 'min')),
    farthest: nearnessBeyond(limitSql(row, 'distanceKm', 'max')),
    otherMusts: otherMustsSql(row),
    ...Object.fromEntries(['seeking', ...CHOICE_CRITERIA].map((field) => [field, wordsSql(row, field)])),
  };
}

const FACTS = Object.keys(factsOf('')).join(', ');
const factsSql = (row: string): string => Object.values(factsOf(row)).join(', ');

const TALLIES = ['given', 'givenLikes', 'received', 'receivedLikes'];

/** The field of a swipe that names the person on each side of it. */
export const PERSON_ON: Record<Side, string> = { given: 'swiper', received: 'target' };

type Sign = '+' | '-';

const countSwipe = (row: string, sign: Sign): string =>
  Object.entries(PERSON_ON)
    .map(([side, person]) => {
      const set = `${side} = ${side} ${sign} 1, ${side}Likes = ${side}Likes ${sign} (${row}.decision = 'like')`;
      const whose = `profile = ${row}.${person}`;
      return `UPDATE _pool SET ${set} WHERE ${whose};
        UPDATE _pool_genders SET ${set} WHERE gender = (SELECT gender FROM _pool WHERE ${whose});`;
    })
    .join('');

/** Adds a person's tallies to those of their gender, or takes them out. */
const countPerson = (row: string, sign: Sign): string => `
  UPDATE _pool_genders SET ${TALLIES.map((tally) => `${tally} = _pool_genders.${tally} ${sign} _pool.${tally}`).join(', ')}
  FROM _pool WHERE profile = ${row}.id AND _pool_genders.gender = ${row}.gender;`;

const COUNT_PROPOSALS = `UPDATE _pool SET proposals = (
  SELECT count(*) FROM suggestions WHERE candidate = _pool.profile AND +${IS_OPEN})`;

/** Apart from `_pool`, so that a long answer slows only a ranking that asks about it. */
const addAnswers = (row: string, tables = ''): string => `INSERT OR REPLACE INTO _pool_answers
  SELECT key, ${row}.id, lower(value) FROM ${tables} json_each(${row}.custom) WHERE key NOT NULL AND value != ''`;

const REMOVE_ANSWERS = `DELETE FROM _pool_answers
  WHERE profile = OLD.id AND question IN (SELECT key FROM json_each(OLD.custom))`;

export const POOL_TRIGGERS: Record<string, string> = {
  pool_answers_create: `AFTER INSERT ON profiles BEGIN ${addAnswers('NEW')}; END`,
  pool_answers_update: `AFTER UPDATE ON profiles WHEN NEW.custom IS NOT OLD.custom BEGIN
    ${REMOVE_ANSWERS}; ${addAnswers('NEW')}; END`,
  pool_answers_delete: `AFTER DELETE ON profiles BEGIN ${REMOVE_ANSWERS}; END`,
  ...LAST_CONTACT_TRIGGERS,
  pool_profile_create: `AFTER INSERT ON profiles BEGIN
    INSERT INTO _pool (profile, ${FACTS}) VALUES (NEW.id, ${factsSql('NEW')}); END`,
  pool_profile_update: `AFTER UPDATE ON profiles BEGIN
    UPDATE _pool SET (${FACTS}) = (${factsSql('NEW')}) WHERE profile = NEW.id; END`,
  pool_profile_gender: `AFTER UPDATE OF gender ON profiles WHEN NEW.gender != OLD.gender BEGIN
    ${countPerson('OLD', '-')} ${countPerson('NEW', '+')} END`,
  // PocketBase deletes the profile's swipes after it, when they find no row here to subtract from.
  pool_profile_delete: `AFTER DELETE ON profiles BEGIN
    ${countPerson('OLD', '-')} DELETE FROM _pool WHERE profile = OLD.id; END`,
  pool_swipe_create: `AFTER INSERT ON swipes BEGIN ${countSwipe('NEW', '+')} END`,
  pool_swipe_update: `AFTER UPDATE OF swiper, target, decision ON swipes BEGIN
    ${countSwipe('OLD', '-')} ${countSwipe('NEW', '+')} END`,
  pool_swipe_delete: `AFTER DELETE ON swipes BEGIN ${countSwipe('OLD', '-')} END`,
  pool_suggestion_create: `AFTER INSERT ON suggestions BEGIN ${COUNT_PROPOSALS} WHERE profile = NEW.candidate; END`,
  pool_suggestion_update: `AFTER UPDATE OF candidate, status ON suggestions BEGIN
    ${COUNT_PROPOSALS} WHERE profile IN (OLD.candidate, NEW.candidate); END`,
  pool_suggestion_delete: `AFTER DELETE ON suggestions BEGIN ${COUNT_PROPOSALS} WHERE profile = OLD.candidate; END`,
};

const REBUILD = [
  'DELETE FROM _pool',
  'DELETE FROM _pool_genders',
  'DELETE FROM _pool_answers',
  addAnswers('profiles', 'profiles,'),
  `INSERT INTO _pool (profile, ${FACTS}) SELECT id, ${factsSql('profiles')} FROM profiles`,
  ...Object.entries(PERSON_ON).map(
    ([side, person]) => `UPDATE _pool SET (${side}, ${side}Likes) = (
      SELECT count(*), total(decision = 'like') FROM swipes WHERE ${person} = _pool.profile)`,
  ),
  COUNT_PROPOSALS,
  FIND_LAST_CONTACT,
  `INSERT INTO _pool_genders (gender, ${TALLIES.join(', ')})
    SELECT value, ${TALLIES.map((tally) => `total(${tally})`).join(', ')}
    FROM json_each('${JSON.stringify(['', ...GENDERS])}') LEFT JOIN _pool ON gender = value GROUP BY value`,
];

const IS_COMPLETE = `(SELECT count(*) FROM _pool) = (SELECT count(*) FROM profiles)
  AND (SELECT sum(given) FROM _pool_genders) IS (SELECT count(*) FROM swipes)`;

/** Builds the tables from the collections when they are new, or were emptied. */
export function ensurePool(app: App): void {
  if (selectNumber(app, IS_COMPLETE)) return;
  app.runInTransaction((transaction) => REBUILD.forEach((sql) => execute(transaction, sql)));
}
