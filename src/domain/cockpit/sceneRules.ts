// What a scene may hold, and which of its tiles each audience gets.
import * as v from 'valibot';
import { FIGURE_NAMES, FIGURES, isMoney } from '@/domain/figures/catalogue';
import { type Split, SPLITS } from '@/domain/figures/figure';
import { type FieldRules, oneOf, orUnknown, type Rule, text } from '@/domain/validation/rules';
import { isOneDay, PERIOD_NAMES } from './periods';
import { LONGEST, MOST_TILES, TICKERS } from './scene';
import {
  FIGURE_FORMS,
  type FigureTile,
  hasHours,
  isFigureTile,
  PANEL_FORMS,
  takesTarget,
  type Tile,
} from './tile';

export const LARGEST_TARGET = 1_000_000_000_000;

const TARGET = 'A target must be a whole number above 0.';

const title = v.optional(text(LONGEST.title));
const period = v.optional(oneOf(PERIOD_NAMES), 'today');

function figureProblem({ form, figure, period, by, target }: FigureTile): string | undefined {
  const { label, time, splits } = FIGURES[figure];
  if (form === 'chart' && time === 'now') return `${label} has no past, so it cannot be a chart.`;
  if (form === 'chart' && isOneDay(period) && !hasHours(figure))
    return `A chart of ${label} needs more than one day.`;
  if (form === 'split' && !splits.some((split) => split === by))
    return `${label} cannot be split ${by ? `by ${by}` : 'without "by"'}.`;
  if (form !== 'split' && by) return 'Only a split has "by".';
  if (target && (form !== 'number' || !takesTarget(figure)))
    return 'Only a number that adds up over a month, and of which more is better, can have a target.';
  return undefined;
}

const tile: Rule<Tile> = v.pipe(
  v.variant(
    'form',
    [
      v.object(
        {
          form: v.picklist(FIGURE_FORMS),
          figure: v.picklist(FIGURE_NAMES, 'Must name a figure, such as introductions.'),
          period,
          by: v.optional(oneOf(SPLITS)),
          target: v.optional(
            v.pipe(
              v.number(TARGET),
              v.integer(TARGET),
              v.minValue(1, TARGET),
              v.maxValue(LARGEST_TARGET, 'That target is too large.'),
            ),
          ),
          title,
        },
        'Must name a figure, such as introductions.',
      ),
      v.object({ form: v.literal('activity'), period, title }),
      v.object({ form: v.picklist(PANEL_FORMS.filter((form) => form !== 'activity')), title }),
    ],
    `Each tile needs a form: ${[...FIGURE_FORMS, ...PANEL_FORMS].join(', ')}.`,
  ),
  v.rawCheck(({ dataset, addIssue }) => {
    const message = dataset.typed && isFigureTile(dataset.value) && figureProblem(dataset.value);
    if (message) addIssue({ message });
  }),
);

const largeTilesIn = (tiles: readonly Tile[]): number => tiles.filter(({ form }) => form !== 'number').length;

export const COMPOSITION_RULES = {
  heading: text(LONGEST.heading),
  ticker: orUnknown(oneOf(TICKERS), 'all'),
  tiles: orUnknown(
    v.pipe(
      v.array(v.unknown(), 'Must be a list of tiles.'),
      v.maxLength(MOST_TILES.inAll, `A scene holds at most ${MOST_TILES.inAll} tiles.`),
      v.array(tile),
      v.check(
        (tiles) => largeTilesIn(tiles) <= MOST_TILES.large,
        `A scene holds at most ${MOST_TILES.large} tiles that are not numbers.`,
      ),
    ),
    [],
  ),
} satisfies FieldRules;

/** The keys of any other split are words that someone typed, which may name a person. */
const SPLITS_FOR_DISPLAYS: readonly (Split | undefined)[] = ['matchmaker', 'reason', 'stage'];

export const showsMoney = (tile: Tile): boolean => isFigureTile(tile) && isMoney(tile.figure);

/** Why displays leave the tile out, in words for the owner. */
export function whyNotOnDisplays(tile: Tile): string | undefined {
  if (showsMoney(tile)) return 'Displays and viewers get no amounts, so they leave this tile out.';
  if (!isFigureTile(tile) || tile.form !== 'split') return undefined;
  if (!SPLITS_FOR_DISPLAYS.includes(tile.by))
    return `Each ${tile.by}’s name is typed by staff and may name a person, so displays leave this tile out.`;
  return FIGURES[tile.figure].unit === 'count' && tile.figure !== 'promised'
    ? undefined
    : 'Displays split only plain counts, so they leave this tile out.';
}

export const tilesForDisplays = (tiles: readonly Tile[]): Tile[] =>
  tiles.filter((one) => !whyNotOnDisplays(one));
