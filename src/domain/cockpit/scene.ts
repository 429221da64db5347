import type { Id } from '@/domain/ids';
import type { Instant } from '@/domain/time';
import type { Tile } from './tile';

export const STARTING_SETS = {
  agency: ['dates', 'growth', 'results'],
  app: ['pulse', 'rhythm', 'journey'],
} as const;

export type StartingSet = keyof typeof STARTING_SETS;

export type StartingKey = (typeof STARTING_SETS)[StartingSet][number];

export const STARTING_KEYS: readonly StartingKey[] = [...STARTING_SETS.agency, ...STARTING_SETS.app];

/** The key of a starting scene, or the id of one that the owner added. */
export type SceneKey = string;

export const TICKERS = ['all', 'noPasses', 'none'] as const;

export type Ticker = (typeof TICKERS)[number];

/** All that a scene puts on a screen. */
export interface Composition {
  /** The owner's words for the wall, in place of "Cockpit". */
  heading: string;
  tiles: Tile[];
  ticker: Ticker;
}

export interface Scene extends Composition {
  key: SceneKey;
  /** For the staff. It never reaches a display. */
  name: string;
}

/** A scene that the owner added, or their version of a starting scene. */
export interface StoredScene extends Composition {
  id: Id;
  created: Instant;
  name: string;
  replaces: StartingKey | '';
}

/** The most that can still be read from across a room. A large tile is any but a number. */
export const MOST_TILES = { inAll: 8, large: 3 } as const;

export const MOST_ADDED_SCENES = 12;

export const LONGEST = { name: 30, heading: 40, title: 48 } as const;

export const keyOfStored = ({ id, replaces }: StoredScene): SceneKey => replaces || id;
