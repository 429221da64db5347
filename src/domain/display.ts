import type { Id } from './ids';
import type { Instant } from './time';

export const SCENES = ['pulse', 'rhythm', 'journey'] as const;

export type Scene = (typeof SCENES)[number];

export const SCENE_CHOICES = ['rotate', ...SCENES] as const;

export type SceneChoice = (typeof SCENE_CHOICES)[number];

/** What the owner chooses for one screen. */
export interface DisplayLook {
  scene: SceneChoice;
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
