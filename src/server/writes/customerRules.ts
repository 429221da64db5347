import { CUSTOMER_STATUSES } from '@/domain/customer';
import { calendarDate, oneOf, orUnknown } from '@/domain/validation/rules';
import { refuseAny, refuseFields } from '@/server/refusals';
import { unknownPeople, type WriteRules } from './writeRules';

export const customerRules: WriteRules<'customers'> = {
  collection: 'customers',
  fields: {
    status: orUnknown(oneOf(CUSTOMER_STATUSES), 'lead'),
    termStart: calendarDate,
    termEnd: calendarDate,
  },
  fixed: ['profile'],
  review({ app, row }) {
    refuseAny(unknownPeople(app, { profile: row.profile }));
    if (row.termEnd && row.termEnd < row.termStart)
      refuseFields({ termEnd: 'Must not be before the term starts.' });
    return undefined;
  },
};
