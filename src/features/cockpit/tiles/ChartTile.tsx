import { type ReactNode, useMemo } from 'react';
import { countBars, edgesOf } from '@/domain/cockpit/counted';
import { ACTIVITY, type Bars, isCounted, isFigureTile, type Tile } from '@/domain/cockpit/tile';
import { type FigureName, FIGURES } from '@/domain/figures/catalogue';
import { isAverage } from '@/domain/figures/figure';
import { decimalsOf } from '@/domain/money/currencies';
import { SECOND_MS } from '@/domain/time';
import { useMoment } from '@/features/cockpit/useMoment';
import { useAppSelector } from '@/store/hooks';
import { selectActivity, selectCurrency } from '@/store/selectors';
import { useThrottled } from '@/ui/live/useThrottled';
import { formatCompact } from '@/ui/numbers';
import { BarChart } from './BarChart';
import { Panel, Remark, useAbsence } from './Panel';
import styles from './Panels.module.css';
import { titleOf, toneOf, useFormat } from './words';

const figuresOf = (tile: Tile): readonly [FigureName, ...FigureName[]] =>
  isFigureTile(tile) ? [tile.figure] : ACTIVITY;

function Chart({ tile, bars }: { tile: Tile; bars: Bars }): ReactNode {
  const figures = figuresOf(tile);
  const [title, format, { unit }] = [titleOf(tile), useFormat(figures[0]), FIGURES[figures[0]]];
  const currency = useAppSelector(selectCurrency);
  const scale = unit === 'money' ? 10 ** decimalsOf(currency) : 1;
  const lines = figures.map((figure) => ({ label: FIGURES[figure].label, tone: toneOf(figure) }));
  // A count of 0 is nothing to show, but a rate of 0% is a result.
  const hasZeroBars = isAverage({ unit });
  const isEmpty = bars.lines.flat().every((value) => (hasZeroBars ? value === null : !value));
  const nothing = bars.isGuarded
    ? 'Too few to show.'
    : `${isFigureTile(tile) ? 'Nothing' : 'No swipes'} in this time.`;
  return (
    <Panel title={title} aside={`${unit === 'money' ? `${currency} ` : ''}by ${bars.step}`}>
      <BarChart
        label={`${title}, by ${bars.step}`}
        bars={bars}
        lines={lines}
        exact={format}
        short={unit === 'share' ? format : (value) => formatCompact(value / scale)}
        unit={unit === 'share' ? 0.01 : scale}
        hasZeroBars={hasZeroBars}
      />
      {isEmpty && (
        <div className={styles.quiet}>
          <Remark>{nothing}</Remark>
        </div>
      )}
    </Panel>
  );
}

function Counted({ tile }: { tile: Tile }): ReactNode {
  const [moment, period] = [useMoment(), tile.period ?? 'lastHour'] as const;
  const activity = useThrottled(useAppSelector(selectActivity), SECOND_MS);
  const edges = useMemo(() => edgesOf(period, moment), [period, moment]);
  // The store moves with each frame, and the picture once a second.
  return useMemo(
    () => <Chart tile={tile} bars={countBars(activity, figuresOf(tile), edges)} />,
    [tile, activity, edges],
  );
}

export function ChartTile({ tile, bars }: { tile: Tile; bars?: Bars }): ReactNode {
  const absence = useAbsence(bars !== undefined);
  if (isCounted(tile)) return <Counted tile={tile} />;
  if (bars && !absence) return <Chart tile={tile} bars={bars} />;
  return (
    <Panel title={titleOf(tile)}>
      <Remark>{absence}</Remark>
    </Panel>
  );
}
