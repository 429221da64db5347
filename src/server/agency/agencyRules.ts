import * as v from 'valibot';
import { DATE_FORMATS } from '@/domain/agency';
import { LONGEST_NOTICE } from '@/domain/applications';
import { WEEKDAYS } from '@/domain/openingHours';
import { listOfValues, oneOf, orUnknown, type Rule, text } from '@/domain/validation/rules';
import { isTimeZone } from '@/server/clock';
import { refuse, refuseFields } from '@/server/refusals';
import type { WriteRules } from '@/server/writes/writeRules';

const TIME_OF_DAY = 'Must be a time of day, such as 09:30.';
const timeOfDay = v.pipe(v.string(TIME_OF_DAY), v.regex(/^([01]\d|2[0-3]):[0-5]\d$/, TIME_OF_DAY));

const openingHours: Rule = v.nullable(
  v.object(
    { days: listOfValues(oneOf(WEEKDAYS), WEEKDAYS.length), from: timeOfDay, to: timeOfDay },
    'Must have days, from and to.',
  ),
);

const COLOUR = 'Must be a colour, such as #9a5b13.';

const ONLY_ONE = 'A server holds exactly one agency.';

export const agencyRules: WriteRules<'agency'> = {
  collection: 'agency',
  fields: {
    name: text(100),
    timeZone: text(60),
    phoneRegion: text(2),
    dateFormat: orUnknown<string>(oneOf(DATE_FORMATS), ''),
    openingHours,
    colour: orUnknown(v.pipe(v.string(COLOUR), v.trim(), v.regex(/^#[0-9a-f]{6}$/i, COLOUR)), ''),
    joinNotice: text(LONGEST_NOTICE),
  },
  review({ app, row, stored }) {
    if (!stored && app.countRecords('agency') > 0) refuse(403, ONLY_ONE);
    if (!isTimeZone(row.timeZone)) refuseFields({ timeZone: 'Must be a time zone, such as Europe/Berlin.' });
    if (!/^([a-z]{2})?$/i.test(row.phoneRegion))
      refuseFields({ phoneRegion: 'Must be a country code, such as DE.' });
    return { phoneRegion: row.phoneRegion.toUpperCase() };
  },
  beforeDelete: () => refuse(403, ONLY_ONE),
};
