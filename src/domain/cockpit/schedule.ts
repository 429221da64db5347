// Which scenes a display shows, and when.
import type { DisplayLook, Slot } from '@/domain/display';
import { minutesOpen } from '@/domain/openingHours';
import { type SceneKey, STARTING_SETS } from './scene';

export const MOST_SLOTS = 8;

export interface Schedule {
  /** Never empty. */
  usual: SceneKey[];
  slots: Slot[];
}

function startingScenesOf({ scene }: Pick<DisplayLook, 'scene'>): SceneKey[] {
  if (scene === 'rotate') return [...STARTING_SETS.app];
  return scene === 'agency' ? [...STARTING_SETS.agency] : [scene];
}

/** Leaves out the scenes that cannot be shown, and the slots that then have none. */
export function scheduleOf(
  look: Pick<DisplayLook, 'scene' | 'scenes' | 'slots'>,
  canBeShown: (scene: SceneKey) => boolean,
): Schedule {
  const chosen = (look.scenes ?? []).filter(canBeShown);
  const starting = startingScenesOf(look);
  return {
    usual: [chosen, starting.filter(canBeShown)].find(({ length }) => length > 0) ?? starting,
    slots: (look.slots ?? [])
      .map((slot) => ({ ...slot, scenes: slot.scenes.filter(canBeShown) }))
      .filter(({ scenes }) => scenes.length > 0),
  };
}

export const scenesIn = ({ usual, slots }: Schedule): SceneKey[] => [
  ...new Set([...usual, ...slots.flatMap(({ scenes }) => scenes)]),
];

/** Those of the first slot that is due at this minute of the agency's clock, or else the usual ones. */
export const scenesDue = ({ usual, slots }: Schedule, wallMinute: number): SceneKey[] =>
  slots.find((slot) => minutesOpen(slot, wallMinute) !== undefined)?.scenes ?? usual;
