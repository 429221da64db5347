// What the owner has put on the wall.
import type { StoredScene } from '@/domain/cockpit/scene';
import { allScenes } from '@/domain/cockpit/startingScenes';
import { isFigureTile, type Tile } from '@/domain/cockpit/tile';
import type { FigureName } from '@/domain/figures/catalogue';

/** For a month, and near what the simulation reaches, so that some are met and some are missed. */
const TARGETS: Partial<Record<FigureName, number>> = {
  introductions: 45,
  datesBooked: 40,
  newLeads: 35,
  sales: 3_500_000,
  cash: 3_000_000,
};

const MONEY_TILES: Tile[] = [
  { form: 'number', figure: 'sales', period: 'thisMonth' },
  { form: 'number', figure: 'cash', period: 'thisMonth' },
  { form: 'number', figure: 'packagesSold', period: 'thisMonth' },
  { form: 'number', figure: 'owedOverdue', period: 'today' },
  { form: 'chart', figure: 'cash', period: 'ninetyDays' },
  { form: 'split', figure: 'sales', period: 'ninetyDays', by: 'package' },
];

const withTarget = (tile: Tile): Tile =>
  isFigureTile(tile) && tile.form === 'number' ? { ...tile, target: TARGETS[tile.figure] } : tile;

type NewScene = Omit<StoredScene, 'id' | 'created'>;

export const SCENES: NewScene[] = [
  ...allScenes([]).flatMap(({ key, tiles, ...scene }): NewScene | [] =>
    key === 'dates' || key === 'growth' ? { ...scene, replaces: key, tiles: tiles.map(withTarget) } : [],
  ),
  { name: 'Money', replaces: '', heading: '', ticker: 'noPasses', tiles: MONEY_TILES.map(withTarget) },
];
