import { type ReactNode, useEffect, useRef } from 'react';
import type { Board, ShownScene } from '@/domain/cockpit/board';
import { scenesDue } from '@/domain/cockpit/schedule';
import { inPeriod } from '@/domain/cockpit/tile';
import { minuteOf } from '@/domain/counters';
import type { CockpitView } from '@/protocol/cockpit';
import { appStateChanged } from '@/store/appState';
import { useAppDispatch } from '@/store/hooks';
import { useIsDisplay } from './audience';
import { Controls } from './Controls';
import { TapInvitation } from './TapInvitation';
import { useIdle } from './useIdle';
import { useMoment } from './useMoment';
import { useScene } from './useScene';
import { Wall } from './Wall';

/** The theme is kept on the device too, so that a screen starts in it before the server has answered. */
function useThemeOf(look: Board['look']): void {
  const dispatch = useAppDispatch();
  const { theme, darkTheme } = look ?? {};
  useEffect(() => {
    if (theme) dispatch(appStateChanged({ theme, darkTheme }));
  }, [dispatch, theme, darkTheme]);
}

export function Cockpit({ board, view }: { board: Board | undefined; view: CockpitView }): ReactNode {
  const [isDisplay, isIdle, { wallMs }] = [useIsDisplay(), useIdle(), useMoment()];
  const frame = useRef<HTMLDivElement>(null);
  useThemeOf(board?.look);

  const named = (keys: readonly (string | undefined)[]): ShownScene[] =>
    keys.flatMap((key) => board?.scenes.find((scene) => scene.key === key) ?? []);
  // A display follows its schedule by itself, so it does so without its server too.
  const due = board ? named(scenesDue(board.schedule, minuteOf(wallMs))) : [];
  const asked = named([view.scene]);
  const rotates = isDisplay || view.scene === 'rotate';
  const scene = useScene(rotates ? due : [...asked, ...due].slice(0, 1));
  const tiles = scene?.tiles.map((tile) => inPeriod(tile, view.range)) ?? [];

  return (
    <Wall frame={frame} board={board} scene={scene && { ...scene, tiles }} isIdle={isIdle}>
      <Controls
        frame={frame}
        choices={
          isDisplay
            ? undefined
            : {
                scenes: [...new Set([...due, ...asked])],
                range: view.range,
                scene: rotates ? 'rotate' : scene?.key,
              }
        }
      />
      <TapInvitation />
    </Wall>
  );
}
