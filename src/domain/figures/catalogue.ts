// Every figure that a report, a tile, a target or an alert can show. `src/server/figures` has the rows of each.
import { ACTIVITY_FIGURES } from './activity';
import { DESK_FIGURES } from './desk';
import { EVENING_FIGURES } from './evenings';
import type { Figure } from './figure';
import { LEAD_FIGURES } from './leads';
import { MONEY_FIGURES } from './money';

const CATALOGUE = {
  ...MONEY_FIGURES,
  ...LEAD_FIGURES,
  ...DESK_FIGURES,
  ...EVENING_FIGURES,
  ...ACTIVITY_FIGURES,
};

export type FigureName = keyof typeof CATALOGUE;

export const FIGURES: Record<FigureName, Figure> = CATALOGUE;

export const FIGURE_NAMES = Object.keys(FIGURES) as FigureName[];

/** Viewers and displays get none of these, and nothing that is worked out from one. */
export const isMoney = (name: FigureName): boolean => FIGURES[name].unit === 'money';
