import { type ReactNode, useEffect, useRef } from 'react';
import { useSearchParams } from 'wouter';
import { STAFF } from '@/domain/account';
import type { CockpitFigures } from '@/domain/cockpit/figures';
import { RANGE_NAMES, type RangeName } from '@/domain/cockpit/periods';
import { type DisplayLook, type Scene, SCENE_CHOICES } from '@/domain/display';
import { appStateChanged } from '@/store/appState';
import { useAppDispatch, useAppSelector, useMay } from '@/store/hooks';
import { selectIsReplaying, selectTotals } from '@/store/selectors';
import { AlertBanner } from '@/ui/alerts/AlertBanner';
import { DayChart, HourChart, MinuteChart } from './ActivityCharts';
import { AllTime } from './AllTime';
import styles from './CockpitPage.module.css';
import { Controls } from './Controls';
import { Desk } from './Desk';
import { Funnel } from './Funnel';
import { Headlines } from './Headlines';
import { HeatMap } from './HeatMap';
import { Masthead } from './Masthead';
import { TapInvitation } from './TapInvitation';
import { Ticker } from './Ticker';
import { useIdle } from './useIdle';
import { useScene } from './useScene';
import { useShape } from './useShape';

const ALERTS_SHOWN = 2;

function SceneTiles({
  scene,
  range,
  figures,
}: {
  scene: Scene;
  range: RangeName;
  figures?: CockpitFigures;
}): ReactNode {
  const tiles: Record<Scene, [ReactNode, ReactNode]> = {
    pulse: [<MinuteChart />, <HourChart range={range} />],
    rhythm: [<DayChart />, <HeatMap />],
    journey: [<Funnel outcomes={figures?.outcomes} />, <Desk figures={figures} />],
  };
  return (
    <div key={scene} className={styles.scene} data-scene={scene} data-testid="scene">
      {tiles[scene][0]}
      {tiles[scene][1]}
    </div>
  );
}

/** The theme is kept on the device too, so that a screen starts in it before the server has answered. */
function useThemeOf(look: DisplayLook | undefined): void {
  const dispatch = useAppDispatch();
  const { theme, darkTheme } = look ?? {};
  useEffect(() => {
    if (theme) dispatch(appStateChanged({ theme, darkTheme }));
  }, [dispatch, theme, darkTheme]);
}

export function Cockpit({ figures }: { figures: CockpitFigures | undefined }): ReactNode {
  const isStaff = useMay(STAFF);
  const loaded = useAppSelector((state) => selectTotals(state) !== null);
  const isReplaying = useAppSelector(selectIsReplaying);
  const [parameters] = useSearchParams();
  const frame = useRef<HTMLDivElement>(null);
  const isIdle = useIdle();
  useThemeOf(figures?.look);
  useShape(frame);

  const asked = isStaff ? parameters : new URLSearchParams({ scene: figures?.look?.scene ?? '' });
  const range = RANGE_NAMES.find((name) => name === asked.get('range')) ?? 'today';
  const choice = SCENE_CHOICES.find((name) => name === asked.get('scene')) ?? 'pulse';
  const scene = useScene(choice);

  return (
    <div
      ref={frame}
      className={styles.frame}
      data-wall={!isStaff || undefined}
      data-idle={isIdle || undefined}
    >
      <div className={styles.cockpit}>
        <Masthead>
          <Controls frame={frame} view={isStaff ? { range, scene: choice } : undefined} />
          <TapInvitation />
        </Masthead>
        {!isReplaying && <AlertBanner alerts={figures?.alerts ?? []} most={ALERTS_SHOWN} />}
        {loaded && (
          <>
            <Headlines range={range} />
            <div className={styles.middle}>
              <SceneTiles scene={scene} range={range} figures={figures} />
              <Ticker />
            </div>
            <AllTime />
          </>
        )}
      </div>
    </div>
  );
}
