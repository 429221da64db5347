import type { SceneChoice } from '@/domain/display';

export const SCENE_OPTIONS: { value: SceneChoice; label: string }[] = [
  { value: 'pulse', label: 'Pulse' },
  { value: 'rhythm', label: 'Rhythm' },
  { value: 'journey', label: 'Journey' },
  { value: 'rotate', label: 'Rotate' },
];
