import type { FigureName } from '@/domain/figures/catalogue';
import { ACTIVITY_ROWS } from './activityRows';
import type { Rows } from './definition';
import { DESK_ROWS } from './deskRows';
import { EVENING_ROWS } from './eveningRows';
import { LEAD_ROWS } from './leadRows';
import { MONEY_ROWS } from './moneyRows';

export const ROWS: Record<FigureName, Rows> = {
  ...MONEY_ROWS,
  ...LEAD_ROWS,
  ...DESK_ROWS,
  ...EVENING_ROWS,
  ...ACTIVITY_ROWS,
};
