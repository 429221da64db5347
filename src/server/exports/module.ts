import { EXPORT_RULES } from '@/domain/exports/log';
import { missing } from '@/domain/validation/rules';
import type { ServerModule } from '@/server/module';
import { refuseAny } from '@/server/refusals';
import type { WriteRules } from '@/server/writes/writeRules';

const exportRules: WriteRules<'exports'> = {
  collection: 'exports',
  fields: EXPORT_RULES,
  review({ row, caller }) {
    refuseAny(missing(row, 'list', 'format'));
    return { by: caller.id };
  },
};

export default { writeRules: [exportRules] } satisfies ServerModule;
