// The SQL twin of `checksOf`, between one person and a row of `_pool`. It only narrows the pool down: whoever
// is shown has been checked again by the original. Each condition is 1 when met, 0 when missed, NULL when unknown.
import { choicesIn, dateIn, numberIn } from '@/domain/customAnswers';
import { ageOf, CHOICE_CRITERIA, GENDERS, type OwnPreference } from '@/domain/profile';
import {
  type Criterion,
  directionOf,
  type RankedProfile,
  type Requirement,
  wordsOf,
} from '@/domain/suggestions/checks';
import { delimited, isOwn, OWN_PREFIX, questionOf } from '@/domain/suggestions/ownChecks';
import { capitalise } from '@/domain/text';
import type { CalendarDate } from '@/domain/time';
import type { Parameters } from '@/server/pocketbase';
import { choicesSql, dateSql, numberSql } from '@/server/profiles/answerSql';
import { nearnessAt, nearnessBeyond, SEPARATOR } from './pool';

/** SQLite's `lower` changes only A to Z, so a word is looked for in each case that it is likely to have. */
function spellingsOf(words: readonly string[]): string[] {
  const cases = words.flatMap((word) => [
    word,
    word.toLowerCase(),
    word.toUpperCase(),
    capitalise(word.toLowerCase()),
  ]);
  return [...new Set(cases.map((word) => word.replace(/[A-Z]/g, (letter) => letter.toLowerCase())))];
}

const separated = (words: readonly string[]): string => SEPARATOR + words.join(SEPARATOR) + SEPARATOR;

const NO_LIMIT = 1e9;

export const AVAILABLE = `active AND consent AND availability != 'relationship'
  AND profile NOT IN (SELECT profile FROM customers WHERE status = 'on hold')`;

/** Writes the conditions, and collects the values that they need in `parameters`. */
export class CheckSql {
  readonly parameters: Parameters = {};
  readonly age: string;
  private readonly nearness: string;
  private bound = 0;

  constructor(
    private readonly person: RankedProfile,
    private readonly today: CalendarDate,
  ) {
    this.age = `(${this.bind(Number(today.replace(/-/g, '')))} - born) / 10000`;
    const [x, y, z] = directionOf(person.location)?.map((part) => this.bind(part)) ?? [];
    this.nearness = x ? `(x * ${x} + y * ${y} + z * ${z})` : 'NULL';
  }

  bind(value: string | number | undefined): string {
    const name = `value${(this.bound += 1)}`;
    this.parameters[name] = value ?? null;
    return `{:${name}}`;
  }

  /** The row meets one of the person's requirements. */
  meets(requirement: Requirement): string {
    if (isOwn(requirement)) {
      const question = this.bind(questionOf(requirement.criterion));
      return `(SELECT ${this.answerMeets(requirement)} FROM _pool_answers
        WHERE question = ${question} AND _pool_answers.profile = _pool.profile)`;
    }
    if (!('anyOf' in requirement)) {
      const [min, max] = [this.bind(requirement.min ?? 0), this.bind(requirement.max ?? NO_LIMIT)];
      if (requirement.criterion === 'distanceKm')
        return `(${this.nearness} BETWEEN (SELECT ${nearnessBeyond(max)}) AND (SELECT ${nearnessAt(min)}))`;
      return `(${requirement.criterion === 'age' ? this.age : 'heightCm'} BETWEEN ${min} AND ${max})`;
    }
    const { criterion, anyOf } = requirement;
    if (criterion === 'gender') {
      // Never a wish, so an unknown gender may as well count as met.
      const unwanted = GENDERS.filter((gender) => !anyOf.includes(gender));
      return `(${unwanted.map((gender) => `gender != '${gender}'`).join(' AND ') || '1'})`;
    }
    const finds = spellingsOf(anyOf).map(
      (word) => `instr(${criterion}, ${this.bind(separated([word]))}) > 0`,
    );
    return `(${finds.join(' OR ')})`;
  }

  private answerMeets(preference: OwnPreference): string {
    const holds = (text: string, words: string[]): string =>
      `EXISTS (SELECT 1 FROM json_each(${this.bind(JSON.stringify(words))}) WHERE instr(${text}, value))`;
    if ('anyOf' in preference)
      return holds(choicesSql('answer'), spellingsOf(preference.anyOf).map(delimited));
    if ('contains' in preference) return holds('answer', spellingsOf(preference.contains));
    const { min, max } = preference;
    const amount = typeof (min ?? max) === 'string' ? dateSql('answer') : numberSql('answer');
    if (min === undefined) return `${amount} <= ${this.bind(max)}`;
    return max === undefined
      ? `${amount} >= ${this.bind(min)}`
      : `${amount} BETWEEN ${this.bind(min)} AND ${this.bind(max)}`;
  }

  /** The person misses `must`, one of the row's on an own question. */
  private missesOwnMust(): string {
    const readings = Object.entries(this.person.custom ?? {})
      .filter(([, answer]) => answer)
      .map(([name, answer]) => {
        const choices = spellingsOf([answer, ...choicesIn(answer)])
          .map(delimited)
          .join(SEPARATOR);
        const words = spellingsOf([answer]).join(SEPARATOR);
        return [OWN_PREFIX + name, { choices, words, number: numberIn(answer), date: dateIn(answer) }];
      });
    const lacks = (list: string, reading: string, word: string): string =>
      `(SELECT max(instr(own.value ->> '${reading}', ${word})) FROM json_each(must.value, '$.${list}') AS word) = 0`;
    const [min, max] = [`(must.value ->> 'min')`, `(must.value ->> 'max')`];
    const amount = `(own.value ->> iif(typeof(coalesce(${min}, ${max})) = 'text', 'date', 'number'))`;
    return `(SELECT ${lacks('anyOf', 'choices', choicesSql('lower(word.value)'))}
        OR ${lacks('contains', 'words', 'lower(word.value)')} OR ${amount} < ${min} OR ${amount} > ${max}
      FROM json_each(${this.bind(JSON.stringify(Object.fromEntries(readings)))}) AS own
      WHERE own.key = must.value ->> 'criterion')`;
  }

  /** The row seeks someone of the person's gender. */
  seeks(): string {
    const { gender } = this.person;
    return gender ? `(instr(seeking, ${this.bind(separated([gender]))}) > 0)` : 'NULL';
  }

  /** The person is within the row's limits of age and distance. These musts rule out the most, so they have columns. */
  isWithinLimits(): [Criterion, string][] {
    const age = this.bind(ageOf(this.person, this.today)?.years);
    return [
      ['age', `(youngest <= ${age})`],
      ['age', `(oldest >= ${age})`],
      ['distanceKm', `iif(nearest IS NULL, NULL, nearest >= ${this.nearness})`],
      ['distanceKm', `iif(farthest IS NULL, NULL, farthest <= ${this.nearness})`],
    ];
  }

  /** A query for the `criterion` of each of the row's `otherMusts` that the person misses. */
  missedMusts(): string {
    const { person } = this;
    const answers = CHOICE_CRITERIA.map((criterion) => {
      const words = wordsOf(person[criterion]);
      return `WHEN '${criterion}' THEN ${this.bind(words && separated(spellingsOf(words)))}`;
    });
    const words = `CASE must.value ->> 'criterion' ${answers.join(' ')} END`;
    return `
      SELECT must.value ->> 'criterion' AS criterion
      FROM jsonb_each(otherMusts) AS must
      WHERE iif(must.value ->> 'criterion' GLOB '${OWN_PREFIX}*', ${this.missesOwnMust()}, iif(must.value -> 'anyOf' IS NULL,
        ${this.bind(person.heightCm || undefined)} NOT BETWEEN coalesce(must.value ->> 'min', 0) AND coalesce(must.value ->> 'max', ${NO_LIMIT}),
        (SELECT max(instr(${words}, char(31) || lower(word.value) || char(31))) FROM json_each(must.value, '$.anyOf') AS word) = 0))`;
  }
}
