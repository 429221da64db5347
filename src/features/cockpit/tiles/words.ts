// What a tile is called, and how its numbers are written.
import { SMALLEST_GROUP } from '@/domain/cockpit/board';
import { PERIODS } from '@/domain/cockpit/periods';
import { type GroupSize, isFigureTile, type PanelForm, type Tile } from '@/domain/cockpit/tile';
import { type FigureName, FIGURES } from '@/domain/figures/catalogue';
import { formatAmount } from '@/domain/money/amount';
import { useAppSelector } from '@/store/hooks';
import { selectCurrency } from '@/store/selectors';
import { figureWithin } from '@/ui/alerts/alertWords';
import { formatNumber, formatPercent, UNKNOWN } from '@/ui/numbers';
import type { Tone } from '@/ui/theme/palette';

const PANEL_TITLES: Record<Exclude<PanelForm, 'activity'>, string> = {
  lastHour: 'Last hour',
  heat: 'When people swipe',
  funnel: 'Suggestion to relationship',
  desk: 'Customers',
};

export function titleOf(tile: Tile): string {
  if (tile.title) return tile.title;
  if (isFigureTile(tile))
    return tile.by ? `${FIGURES[tile.figure].label} by ${tile.by}` : figureWithin(tile.figure, tile.period);
  return tile.form === 'activity' ? PERIODS[tile.period ?? 'today'].label : PANEL_TITLES[tile.form];
}

const TONES: Partial<Record<FigureName, Tone>> = {
  likes: 'good',
  likeRate: 'good',
  matches: 'match',
  relationships: 'match',
  introductions: 'info',
  newProfiles: 'info',
  pitches: 'good',
};

export function toneOf(figure: FigureName): Tone {
  const { unit, lessIsBetter } = FIGURES[figure];
  return (
    TONES[figure] ?? (lessIsBetter ? 'warning' : unit === 'money' || unit === 'share' ? 'good' : 'accent')
  );
}

export function useFormat(figure: FigureName): (value: number | undefined) => string {
  const currency = useAppSelector(selectCurrency);
  const { unit } = FIGURES[figure];
  return (value) => {
    if (value === undefined) return UNKNOWN;
    if (unit === 'money') return formatAmount(value, currency, { short: true });
    return unit === 'share' ? formatPercent(value) : formatNumber(Math.round(value));
  };
}

export const FEW = `<${SMALLEST_GROUP}`;

export const formatGroup = (size: GroupSize): string =>
  size === null ? FEW : size === undefined ? UNKNOWN : formatNumber(size);
