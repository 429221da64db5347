import { Progress, Segmented } from 'antd';
import { type ReactNode, useState } from 'react';
import { Example, Guide } from '@/features/demo/guide/Guide';
import styles from '@/features/demo/guide/Guide.module.css';
import { sampleActivity, sum, SWIPE_BARS } from '@/features/demo/samples/activity';
import { TimeChart } from '@/ui/chart/TimeChart';
import { COUNTER_LOOKS } from '@/ui/counters';
import { Figure, FigureRow } from '@/ui/layout/Figure';
import { PanelGrid } from '@/ui/layout/Panel';
import { formatPercent } from '@/ui/numbers';
import { Inline } from '@/ui/request/Layouts';
import { usePalette } from '@/ui/theme/palette';

const RANGES = [14, 30, 90].map((days) => ({ value: days, label: `${days} days` }));
const GROWTH = [COUNTER_LOOKS.matches, COUNTER_LOOKS.profiles];

export default function ChartPage(): ReactNode {
  const [days, setDays] = useState(30);
  const palette = usePalette();
  const activity = sampleActivity(days);
  const { times, swipes, likes, matches, profiles } = activity;
  const shares = [
    { label: 'Swipes that are likes', share: sum(likes) / sum(swipes), colour: palette.good },
    { label: 'Likes that are returned', share: (2 * sum(matches)) / sum(likes), colour: palette.match },
  ];
  return (
    <Guide>
      <Inline>
        <Segmented aria-label="Range" options={RANGES} value={days} onChange={setDays} />
      </Inline>
      <FigureRow>
        {(['profiles', 'swipes', 'likes', 'matches'] as const).map((name) => (
          <Figure
            key={name}
            {...COUNTER_LOOKS[name]}
            href={undefined}
            value={sum(activity[name])}
            note={`new in ${days} days`}
          />
        ))}
      </FigureRow>
      <Example title="Bars: a part within its whole" uses="TimeChart">
        <div className={styles.chart}>
          <TimeChart label="Swipes and likes a day" lines={SWIPE_BARS} data={[times, swipes, likes]} />
        </div>
      </Example>
      <PanelGrid>
        <Example title="Lines: counts side by side" uses="TimeChart">
          <div className={styles.chart}>
            <TimeChart
              label="Matches and new profiles a day"
              lines={GROWTH}
              data={[times, matches, profiles]}
            />
          </div>
        </Example>
        <Example title="Shares" uses="Progress">
          <div className={styles.cards}>
            {shares.map(({ label, share, colour }) => (
              <div key={label} className={styles.card}>
                <Progress
                  type="circle"
                  aria-label={label}
                  percent={share * 100}
                  strokeColor={colour}
                  format={() => formatPercent(share)}
                />
                {label}
              </div>
            ))}
          </div>
        </Example>
      </PanelGrid>
    </Guide>
  );
}
