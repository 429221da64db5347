import type PocketBase from 'pocketbase';
import type { PeriodName } from '@/domain/cockpit/periods';
import { MOST_ADDED_SCENES, MOST_TILES } from '@/domain/cockpit/scene';
import { type FigureTile, PANEL_FORMS, takesTarget, type Tile } from '@/domain/cockpit/tile';
import { FIGURE_NAMES, type FigureName, FIGURES } from '@/domain/figures/catalogue';

export const number = (
  figure: FigureName,
  period: PeriodName = 'thisMonth',
  more: Partial<FigureTile> = {},
): FigureTile => ({
  form: 'number',
  figure,
  period,
  ...more,
});

let scenes = 0;

export const addScene = async (owner: PocketBase, tiles: Tile[], more: object = {}): Promise<string> =>
  (await owner.collection('scenes').create({ name: `Sample scene ${(scenes += 1)}`, tiles, ...more })).id;

export const showOn = (owner: PocketBase, display: PocketBase, keys: string[]) =>
  owner.collection('displays').update(display.authStore.record!.id, { scenes: keys });

/** Every figure in each form and split that it has, and every panel. */
export const EVERY_TILE: Tile[] = [
  ...FIGURE_NAMES.flatMap((figure) => [
    number(figure, 'thirtyDays', takesTarget(figure) ? { target: 987_654 } : {}),
    ...(FIGURES[figure].time === 'period' ? [number(figure, 'thirtyDays', { form: 'chart' })] : []),
    ...FIGURES[figure].splits.map((by) => number(figure, 'thirtyDays', { form: 'split', by })),
  ]),
  ...PANEL_FORMS.map((form) => ({ form })),
];

/** Packs tiles into full scenes, and those into batches that one agency can hold at a time. */
export function inBatches(tiles: Tile[]): Tile[][][] {
  const [numbers, large] = [true, false].map((wanted) =>
    tiles.filter(({ form }) => (form === 'number') === wanted),
  );
  const full: Tile[][] = [];
  while (numbers.length + large.length > 0) {
    const some = large.splice(0, MOST_TILES.large);
    full.push([...numbers.splice(0, MOST_TILES.inAll - some.length), ...some]);
  }
  const batches: Tile[][][] = [];
  while (full.length > 0) batches.push(full.splice(0, MOST_ADDED_SCENES));
  return batches;
}

const LONG_TITLE = 'Wunderbar Memorable Introductions, Whole Company';

/** The hardest cases for the layout: every count of tiles, with long titles and targets. */
export function crowdedScene(numbers: number, large: number): Tile[] {
  const figures: FigureName[] = [
    'swipes',
    'introductions',
    'likeRate',
    'datesBooked',
    'daysToFirstIntroduction',
  ];
  const panels: Tile[] = [
    { form: 'desk' },
    number('swipes', 'ninetyDays', { form: 'chart' }),
    { form: 'funnel' },
  ];
  return [
    ...Array.from({ length: numbers }, (_, index) => {
      const figure = figures[index % figures.length];
      return number(figure, 'fortnight', takesTarget(figure) ? { target: 999_999_999 } : {});
    }),
    ...panels.slice(0, large),
  ].map((tile) => ({ ...tile, title: LONG_TITLE }));
}

/** By how many pixels the worst box of the cockpit overflows. It runs in the page, in Chromium 87 too. */
export const OVERFLOW = `Math.max(...[...document.querySelectorAll(
  'html, main, main section, main section > div, [data-testid^=headline-]')]
  .map((box) => (box.tagName === 'DATA' ? box.parentElement : box))
  .map((box) => Math.max(box.scrollHeight - box.clientHeight, box.scrollWidth - box.clientWidth)))`;
