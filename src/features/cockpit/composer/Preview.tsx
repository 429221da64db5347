import { Segmented } from 'antd';
import { type ReactNode, useCallback, useRef, useState } from 'react';
import type { ShownScene } from '@/domain/cockpit/board';
import { tilesForDisplays } from '@/domain/cockpit/sceneRules';
import { isFigureTile, type Tile } from '@/domain/cockpit/tile';
import { PreviewContext } from '@/features/cockpit/audience';
import { useBoard } from '@/features/cockpit/useBoard';
import { useBox } from '@/features/cockpit/useBox';
import { Wall } from '@/features/cockpit/Wall';
import { COCKPIT_API, type PreviewRequest } from '@/protocol/cockpit';
import { Notice } from '@/ui/states/Notice';
import styles from './Composer.module.css';

const SCREENS = { Landscape: { width: 1280, height: 720 }, Portrait: { width: 720, height: 1280 } };

const SCREEN_NAMES = Object.keys(SCREENS) as (keyof typeof SCREENS)[];

const AUDIENCES: { value: PreviewRequest['audience']; label: string }[] = [
  { value: 'display', label: 'On a display' },
  { value: 'staff', label: 'For staff' },
];

/** Without what does not change its reading, so that typing asks the server nothing. */
const asAsked = (tile: Tile): Tile => ({
  ...tile,
  title: undefined,
  ...(isFigureTile(tile) && tile.target && { target: 1 }),
});

/** The cockpit itself, scaled down. Its numbers come from the server, by the same rules as a display's. */
export function Preview({ scene }: { scene: ShownScene }): ReactNode {
  const [screen, setScreen] = useState<keyof typeof SCREENS>('Landscape');
  const [audience, setAudience] = useState<PreviewRequest['audience']>('display');
  const [stage, frame] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const [stageWidth, setStageWidth] = useState(0);
  useBox(
    stage,
    useCallback((width: number) => setStageWidth(width), []),
  );
  const { data, error } = useBoard(COCKPIT_API.preview, {
    key: scene.key,
    tiles: scene.tiles.map(asAsked),
    audience,
  });
  const tiles = audience === 'display' ? tilesForDisplays(scene.tiles) : scene.tiles;
  const leftOut = scene.tiles.length - tiles.length;

  return (
    <section className={styles.preview} aria-label="Preview">
      <header>
        <Segmented aria-label="Shown" options={AUDIENCES} value={audience} onChange={setAudience} />
        <Segmented aria-label="Screen" options={SCREEN_NAMES} value={screen} onChange={setScreen} />
      </header>
      <div ref={stage} className={styles.stage} data-screen={screen}>
        <div style={{ ...SCREENS[screen], transform: `scale(${stageWidth / SCREENS[screen].width})` }}>
          <PreviewContext value={audience}>
            <Wall frame={frame} scene={{ ...scene, tiles }} board={data} />
          </PreviewContext>
        </div>
      </div>
      {error && <Notice tone="danger">{error.message}</Notice>}
      {leftOut > 0 && (
        <Notice tone="info">
          {tiles.length === 0
            ? 'Every tile is for staff only, so displays skip this scene.'
            : `Displays leave out ${leftOut === 1 ? 'the tile that is' : `the ${leftOut} tiles that are`} for staff only.`}
        </Notice>
      )}
    </section>
  );
}
