import * as v from 'valibot';
import { DATE_FORMATS } from '@/domain/agency';
import { LONGEST_NOTICE } from '@/domain/applications';
import { joinSites } from '@/domain/joinSites';
import { currencyRule } from '@/domain/money/rules';
import { hoursOrUsual, longestOpen, NEEDS_A_DAY, type OpeningHours } from '@/domain/openingHours';
import { UNITS } from '@/domain/units';
import { HOURS_RULES } from '@/domain/validation/hoursRules';
import { oneOf, orUnknown, type Rule, text } from '@/domain/validation/rules';
import { sameValue } from '@/domain/values';
import { isTimeZone } from '@/server/clock';
import { checkCurrencyChange } from '@/server/money/currency';
import type { App } from '@/server/pocketbase';
import { refuse, refuseFields } from '@/server/refusals';
import { selectNumber } from '@/server/sql';
import type { WriteRules } from '@/server/writes/writeRules';

const openingHours: Rule = v.nullable(v.object(HOURS_RULES, 'Must have days, from and to.'));

const COLOUR = 'Must be a colour, such as #9a5b13.';

/** Refuses hours under which an alert rule could never be raised. */
function checkHours(app: App, hours: OpeningHours | null | undefined): void {
  if (hours?.days.length === 0) refuseFields({ openingHours: NEEDS_A_DAY });
  const silence = selectNumber(app, `SELECT max(threshold) FROM alertRules WHERE kind = 'silence'`);
  if (silence > longestOpen(hoursOrUsual(hours)))
    refuseFields({ openingHours: `A rule waits for ${silence} minutes without a swipe. Shorten it first.` });
}

const ONLY_ONE = 'A server holds exactly one agency.';

export const agencyRules: WriteRules<'agency'> = {
  collection: 'agency',
  fields: {
    name: text(100),
    timeZone: text(60),
    phoneRegion: text(2),
    dateFormat: orUnknown<string>(oneOf(DATE_FORMATS), ''),
    units: orUnknown<string>(oneOf(UNITS), ''),
    currency: currencyRule,
    openingHours,
    startingSet: orUnknown<string>(oneOf(['agency', 'app']), ''),
    colour: orUnknown(v.pipe(v.string(COLOUR), v.trim(), v.regex(/^#[0-9a-f]{6}$/i, COLOUR)), ''),
    joinNotice: text(LONGEST_NOTICE),
    joinSites,
  },
  derived: { fields: ['sample'], reason: 'A demo stays a demo, and a real agency stays real.' },
  review({ app, row, stored }) {
    if (!stored && app.countRecords('agency') > 0) refuse(403, ONLY_ONE);
    if (!isTimeZone(row.timeZone)) refuseFields({ timeZone: 'Must be a time zone, such as Europe/Berlin.' });
    if (!/^([a-z]{2})?$/i.test(row.phoneRegion))
      refuseFields({ phoneRegion: 'Must be a country code, such as DE.' });
    if (!sameValue(row.openingHours, stored?.openingHours)) checkHours(app, row.openingHours);
    checkCurrencyChange(app, stored?.currency ?? '', row.currency ?? '');
    return { phoneRegion: row.phoneRegion.toUpperCase() };
  },
  beforeDelete: () => refuse(403, ONLY_ONE),
};
