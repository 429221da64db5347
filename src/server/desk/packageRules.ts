import { fold } from '@/domain/text';
import { PACKAGE_RULES } from '@/domain/validation/deskRules';
import { missing } from '@/domain/validation/rules';
import { refuseAny, refuseFields } from '@/server/refusals';
import { selectColumn } from '@/server/sql';
import type { WriteRules } from '@/server/writes/writeRules';

const OTHERS_ON_SALE = 'SELECT name FROM packages WHERE NOT retired AND id != {:id}';

export const packageRules: WriteRules<'packages'> = {
  collection: 'packages',
  fields: PACKAGE_RULES,
  asSent: ['price'],
  review({ app, row }) {
    refuseAny(missing(row, 'name', 'introductions', 'termDays'));
    const taken = row.retired ? [] : selectColumn<string>(app, OTHERS_ON_SALE, { id: row.id });
    if (taken.map(fold).includes(fold(row.name)))
      refuseFields({ name: 'Another package on sale has this name.' });
    return undefined;
  },
};
