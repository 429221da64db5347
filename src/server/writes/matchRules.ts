import { STAGES } from '@/domain/match';
import { toInstant } from '@/domain/time';
import { instant, oneOf } from '@/domain/validation/rules';
import { pastTimeProblem } from '@/domain/validation/swipeRules';
import { refuse, refuseFields } from '@/server/refusals';
import type { WriteRules } from './writeRules';

export const matchRules: WriteRules<'matches'> = {
  collection: 'matches',
  fields: { stage: oneOf(STAGES), introducedAt: instant },
  fixed: ['profileA', 'profileB', 'at'],
  review({ now, row, stored }) {
    if (!stored) refuse(403, 'Only two likes make a match.');
    const problem = pastTimeProblem(row.introducedAt, now);
    if (problem) refuseFields({ introducedAt: problem });
    const isIntroduced = row.stage !== 'matched' && row.stage !== 'ended';
    return { introducedAt: row.introducedAt || (isIntroduced ? toInstant(now.epochMs) : '') };
  },
};
