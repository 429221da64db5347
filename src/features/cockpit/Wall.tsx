import { type ReactNode, type RefObject, useCallback, useState } from 'react';
import type { Board, ShownScene } from '@/domain/cockpit/board';
import { isFigureTile, keyOf, type Tile } from '@/domain/cockpit/tile';
import { useAppSelector } from '@/store/hooks';
import { selectCurrency, selectIsReplaying, selectTotals } from '@/store/selectors';
import { AlertBanner } from '@/ui/alerts/AlertBanner';
import { AllTime } from './AllTime';
import { useIsDisplay } from './audience';
import styles from './CockpitPage.module.css';
import { layoutOf, type Shape, shapeOf } from './layout';
import { Masthead } from './Masthead';
import { Ticker } from './Ticker';
import { TileView } from './tiles/TileView';
import { useBox } from './useBox';

const ALERTS_SHOWN = 2;

/** Numbers beside each other keep the same size, so all of them leave room for a target if one has it. */
const withTargets = (rows: Tile[][]): true | undefined =>
  rows.flat().some((tile) => isFigureTile(tile) && tile.target) || undefined;

function Rows({ rows, board }: { rows: Tile[][]; board: Board | undefined }): ReactNode {
  return rows.map((row, place) => (
    <div key={place} className={styles.row}>
      {row.map((tile, index) => (
        <TileView key={`${index} ${keyOf(tile)}`} tile={tile} board={board} />
      ))}
    </div>
  ));
}

interface Props {
  frame: RefObject<HTMLDivElement | null>;
  scene: ShownScene | undefined;
  board: Board | undefined;
  isIdle?: boolean;
  /** Controls, for the masthead. */
  children?: ReactNode;
}

/** One scene, scaled to fill its parent: on a display, on the staff's cockpit, and in the composer's preview. */
export function Wall({ frame, scene, board, isIdle, children }: Props): ReactNode {
  const loaded = useAppSelector((state) => selectTotals(state) !== null);
  const currency = useAppSelector(selectCurrency);
  const [isDisplay, isReplaying] = [useIsDisplay(), useAppSelector(selectIsReplaying)];
  const [shape, setShape] = useState<Shape>('wide');
  useBox(
    frame,
    useCallback((width: number, height: number) => setShape(shapeOf(width, height)), []),
  );
  const { top, middle } = layoutOf(scene?.tiles ?? [], shape);
  const isCrowded = top.length > (shape === 'wide' ? 1 : 2) && shape !== 'upright phone';

  return (
    <div
      ref={frame}
      className={styles.frame}
      data-shape={shape}
      data-wall={isDisplay || undefined}
      data-idle={isIdle || undefined}
    >
      <div className={styles.cockpit}>
        <Masthead heading={scene?.heading} boardMs={board?.now}>
          {children}
        </Masthead>
        {!isReplaying && <AlertBanner alerts={board?.alerts ?? []} most={ALERTS_SHOWN} currency={currency} />}
        {loaded && (
          <>
            {top.length > 0 && (
              <div
                className={styles.top}
                data-targets={withTargets(top)}
                data-crowded={isCrowded || undefined}
              >
                <Rows rows={top} board={board} />
              </div>
            )}
            <div className={styles.middle}>
              {scene && (
                <div
                  key={scene.key}
                  className={styles.scene}
                  data-scene={scene.key}
                  data-testid="scene"
                  data-targets={withTargets(middle)}
                >
                  <Rows rows={middle} board={board} />
                </div>
              )}
              {scene && scene.ticker !== 'none' && <Ticker withPasses={scene.ticker === 'all'} />}
            </div>
            <AllTime />
          </>
        )}
      </div>
    </div>
  );
}
