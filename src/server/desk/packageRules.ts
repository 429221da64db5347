import { missing, PACKAGE_RULES } from '@/domain/validation/deskRules';
import { refuseAny } from '@/server/refusals';
import type { WriteRules } from '@/server/writes/writeRules';

export const packageRules: WriteRules<'packages'> = {
  collection: 'packages',
  fields: PACKAGE_RULES,
  review({ row }) {
    refuseAny(missing(row, 'name', 'introductions', 'termDays'));
    return undefined;
  },
};
