import * as v from 'valibot';
import { WEEKDAYS } from '@/domain/openingHours';
import { listOfValues, oneOf } from './rules';

const TIME_OF_DAY = 'Must be a time of day, such as 09:30.';
const timeOfDay = v.pipe(v.string(TIME_OF_DAY), v.regex(/^([01]\d|2[0-3]):[0-5]\d$/, TIME_OF_DAY));

/** The fields of `OpeningHours`. */
export const HOURS_RULES = {
  days: listOfValues(oneOf(WEEKDAYS), WEEKDAYS.length),
  from: timeOfDay,
  to: timeOfDay,
};
