import * as v from 'valibot';
import { type Evening, EVENING_LIMITS } from '@/domain/evenings/evening';
import {
  type FieldRules,
  id,
  instant,
  listOfValues,
  missing,
  numberBetween,
  orUnknown,
  type Problems,
  type Rule,
  text,
} from './rules';

export const upTo = (most: number, usual = 0): Rule<number> =>
  orUnknown(
    v.pipe(
      numberBetween(0, most),
      v.integer('Must be a whole number.'),
      v.transform((sent) => sent || usual),
    ),
    usual,
  );

export const EVENING_RULES: FieldRules = {
  name: text(100),
  startsAt: instant,
  place: text(200),
  rounds: upTo(EVENING_LIMITS.guestsInRoom),
  tables: upTo(EVENING_LIMITS.guestsInRoom),
  roundMinutes: upTo(60, 5),
  womenPlaces: upTo(EVENING_LIMITS.guestsInRoom),
  menPlaces: upTo(EVENING_LIMITS.guestsInRoom),
  nonbinaryPlaces: upTo(EVENING_LIMITS.guestsInRoom),
  minAge: upTo(120),
  maxAge: upTo(120),
  displays: listOfValues(id, 100),
};

export const eveningProblems = (evening: Evening): Problems => ({
  ...missing(evening, 'name', 'startsAt'),
  ...(evening.maxAge > 0 &&
    evening.maxAge < evening.minAge && { maxAge: 'Must not be below the youngest age.' }),
});
