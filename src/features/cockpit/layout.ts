// Where a scene's tiles go. Each tile then scales its own type to the room that it got.
import type { Tile } from '@/domain/cockpit/tile';

/** `squat` is upright but nearly square, as a tablet is between the app's bars. */
export type Shape = 'wide' | 'upright' | 'upright squat' | 'upright phone';

const PHONE_BELOW_PX = 560;

export function shapeOf(width: number, height: number): Shape {
  if (width < PHONE_BELOW_PX && width <= height) return 'upright phone';
  if (width > height) return 'wide';
  return width / height > 3 / 4 ? 'upright squat' : 'upright';
}

/** As few rows as it takes, as even as they can be, with the longer ones first. */
function inRows<Item>(items: readonly Item[], mostInRow: number): Item[][] {
  const left = [...items];
  const count = Math.ceil(items.length / mostInRow);
  return Array.from({ length: count }, (_, row) => left.splice(0, Math.ceil(left.length / (count - row))));
}

/** They are lists, which need height more than width. */
const isTall = ({ form }: Tile): boolean => ['funnel', 'desk', 'split'].includes(form);

export interface Layout {
  /** The numbers above the large tiles. */
  top: Tile[][];
  /** Beside the ticker: the large tiles, or the numbers of a scene that has no others. */
  middle: Tile[][];
}

export function layoutOf(tiles: readonly Tile[], shape: Shape): Layout {
  const numbers = tiles.filter(({ form }) => form === 'number');
  const large = tiles.filter(({ form }) => form !== 'number');
  if (shape === 'upright phone') return { top: inRows(numbers, 2), middle: inRows(large, 1) };
  if (large.length === 0) {
    const mostInRow = shape === 'wide' ? Math.ceil(Math.sqrt(numbers.length)) : numbers.length > 4 ? 2 : 1;
    return { top: [], middle: inRows(numbers, mostInRow) };
  }
  if (shape === 'wide') return { top: inRows(numbers, 5), middle: [large] };
  return {
    top: inRows(numbers, shape === 'upright squat' && numbers.length > 4 ? 3 : 2),
    middle: inRows(large, large.length > 2 || large.every(isTall) ? 2 : 1),
  };
}
