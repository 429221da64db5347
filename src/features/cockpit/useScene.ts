import { useEffect, useState } from 'react';
import { type Scene, type SceneChoice, SCENES } from '@/domain/display';
import { SECOND_MS } from '@/domain/time';

const SCENE_MS = 20 * SECOND_MS;

/** The chosen scene, or each in turn. It has its own timer, as a replay's clock may run a thousand times as fast. */
export function useScene(choice: SceneChoice): Scene {
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    if (choice !== 'rotate') return undefined;
    const timer = setInterval(() => setTurn((last) => (last + 1) % SCENES.length), SCENE_MS);
    return () => clearInterval(timer);
  }, [choice]);
  return choice === 'rotate' ? (SCENES[turn] ?? SCENES[0]) : choice;
}
