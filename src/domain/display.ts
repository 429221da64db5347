import type { SceneKey } from './cockpit/scene';
import type { Id } from './ids';
import type { OpeningHours } from './openingHours';
import type { Instant } from './time';

/** `rotate` is the dating app's set in turn, `agency` the agency's, and the others are one scene each. */
export const SCENE_CHOICES = ['rotate', 'pulse', 'rhythm', 'journey', 'agency'] as const;

export type SceneChoice = (typeof SCENE_CHOICES)[number];

/** Days and hours in which a display shows other scenes than its usual ones. */
export interface Slot extends OpeningHours {
  scenes: SceneKey[];
}

/** What the owner chooses for one screen. */
export interface DisplayLook {
  /** The starting scenes that it shows while `scenes` has none. */
  scene: SceneChoice;
  /** Its usual scenes, in turn. */
  scenes: SceneKey[] | null;
  slots: Slot[] | null;
  theme: string;
  darkTheme: boolean;
}

/** A screen that an owner has approved. */
export interface Display extends DisplayLook {
  id: Id;
  created: Instant;
  name: string;
}

export const LONGEST_DISPLAY_NAME = 100;

/** The alphabet has no characters that are mistaken for each other across a room. */
export const PAIRING_CODE = { alphabet: 'ACDEFGHJKMNPQRTUVWXY34679', length: 6 } as const;

/** The code in what someone typed, whatever its case and separators. */
export const readPairingCode = (typed: string): string => typed.toUpperCase().replace(/[^A-Z0-9]/g, '');

export const formatPairingCode = (code: string): string => `${code.slice(0, 3)}-${code.slice(3)}`;
