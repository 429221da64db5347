import { useEffect, useState } from 'react';
import { SECOND_MS } from '@/domain/time';

const SCENE_MS = 20 * SECOND_MS;

/** Each of the scenes in turn. It has its own timer, as a replay's clock may run a thousand times as fast. */
export function useScene<Scene>(scenes: readonly Scene[]): Scene | undefined {
  const [turn, setTurn] = useState(0);
  const rotates = scenes.length > 1;
  useEffect(() => {
    if (!rotates) return undefined;
    const timer = setInterval(() => setTurn((last) => last + 1), SCENE_MS);
    return () => clearInterval(timer);
  }, [rotates]);
  return scenes[turn % scenes.length];
}
