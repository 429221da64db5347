// A scene while it is being composed. Every change leaves each tile one that can be shown.
import { isOneDay } from '@/domain/cockpit/periods';
import type { Composition, Scene, StoredScene } from '@/domain/cockpit/scene';
import { LARGEST_TARGET } from '@/domain/cockpit/sceneRules';
import { type FigureTile, hasHours, isFigureTile, takesTarget, type Tile } from '@/domain/cockpit/tile';
import { type FigureName, FIGURES, isMoney } from '@/domain/figures/catalogue';
import { type Id, newId } from '@/domain/ids';
import { decimalText } from '@/domain/money/amount';
import type { Currency } from '@/domain/money/currencies';
import { readAmount } from '@/domain/money/readAmount';

export interface DraftTile {
  id: Id;
  tile: Tile;
  /** The target as it was typed. */
  typed: string;
}

export interface SceneDraft extends Omit<Composition, 'tiles'> {
  /** Of the row that saving makes or changes. */
  id: Id;
  /** The row as it was when the work began, so that saving notices someone else's change. */
  original?: StoredScene;
  name: string;
  tiles: DraftTile[];
}

export const isNumber = ({ tile }: DraftTile): boolean => tile.form === 'number';

/** As the wall has them: the numbers, and then the large tiles. */
export const inWallOrder = (tiles: readonly DraftTile[]): DraftTile[] => [
  ...tiles.filter(isNumber),
  ...tiles.filter((one) => !isNumber(one)),
];

export function draftOf(
  { name, heading, ticker, tiles }: Omit<Scene, 'key'>,
  currency: Currency,
  original?: StoredScene,
): SceneDraft {
  function typed(tile: Tile): string {
    if (!isFigureTile(tile) || !tile.target) return '';
    return isMoney(tile.figure) ? decimalText(tile.target, currency) : String(tile.target);
  }
  const id = original?.id ?? newId();
  const drafts = tiles.map((tile, index) => ({ id: `tile${index}`, tile, typed: typed(tile) }));
  return { id, original, name, heading, ticker, tiles: inWallOrder(drafts) };
}

export const formsOf = (figure: FigureName): FigureTile['form'][] => [
  'number',
  ...(FIGURES[figure].time === 'period' ? (['chart'] as const) : []),
  ...(FIGURES[figure].splits.length > 0 ? (['split'] as const) : []),
];

/** The nearest tile that the figure allows. */
export function fitted({ figure, title, ...wanted }: FigureTile): FigureTile {
  const { splits } = FIGURES[figure];
  const form = formsOf(figure).includes(wanted.form) ? wanted.form : 'number';
  const isOneBar = form === 'chart' && isOneDay(wanted.period) && !hasHours(figure);
  const by = form === 'split' ? (splits.find((split) => split === wanted.by) ?? splits[0]) : undefined;
  return {
    form,
    figure,
    period: isOneBar ? 'thirtyDays' : wanted.period,
    ...(by && { by }),
    ...(title && { title }),
  };
}

export const hasTargetField = (tile: Tile): tile is FigureTile =>
  tile.form === 'number' && takesTarget(tile.figure);

export function readTarget(
  { tile, typed }: DraftTile,
  currency: Currency,
): { target?: number; problem?: string } {
  if (!hasTargetField(tile) || typed.trim() === '') return {};
  // Digits only for a count: "1.000" means different numbers in different countries.
  const read = isMoney(tile.figure)
    ? readAmount(typed, currency)
    : { amount: /^\s*\d+\s*$/.test(typed) ? Number(typed) : NaN };
  if ('problem' in read) return read;
  if (read.amount > LARGEST_TARGET) return { problem: 'That target is too large.' };
  return read.amount > 0
    ? { target: read.amount }
    : {
        problem: isMoney(tile.figure)
          ? 'Must be above 0.'
          : 'Must be a whole number above 0, in digits only.',
      };
}

/** The tiles as they are stored. */
export const tilesOf = (draft: SceneDraft, currency: Currency): Tile[] =>
  draft.tiles.map((one) => {
    const { target } = readTarget(one, currency);
    const title = one.tile.title?.trim();
    // Through JSON, which drops what is undefined.
    return JSON.parse(JSON.stringify({ ...one.tile, target, title: title || undefined })) as Tile;
  });
