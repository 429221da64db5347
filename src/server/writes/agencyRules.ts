import { LONGEST_NOTICE } from '@/domain/application';
import { text } from '@/domain/validation/rules';
import { openingHours } from '@/server/alerts/alertRules';
import { isTimeZone } from '@/server/clock';
import { refuse, refuseFields } from '@/server/refusals';
import type { WriteRules } from './writeRules';

const ONLY_ONE = 'A server holds exactly one agency.';

export const agencyRules: WriteRules<'agency'> = {
  collection: 'agency',
  fields: {
    name: text(100),
    timeZone: text(60),
    phoneRegion: text(2),
    openingHours,
    joinNotice: text(LONGEST_NOTICE),
  },
  review({ row, stored }) {
    if (!stored) refuse(403, ONLY_ONE);
    if (!isTimeZone(row.timeZone)) refuseFields({ timeZone: 'Must be a time zone, such as Europe/Berlin.' });
    if (!/^([a-z]{2})?$/i.test(row.phoneRegion))
      refuseFields({ phoneRegion: 'Must be a country code, such as DE.' });
    return { phoneRegion: row.phoneRegion.toUpperCase() };
  },
  beforeDelete: () => refuse(403, ONLY_ONE),
};
