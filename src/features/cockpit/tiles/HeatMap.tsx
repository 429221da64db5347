import { type CSSProperties, Fragment, type ReactNode, useMemo } from 'react';
import { HEAT_WEEKS, heatOf } from '@/domain/cockpit/heat';
import { QUARTER } from '@/domain/counters';
import { WEEKDAYS } from '@/domain/openingHours';
import { SECOND_MS } from '@/domain/time';
import { useMoment } from '@/features/cockpit/useMoment';
import { useAppSelector } from '@/store/hooks';
import { selectActivity } from '@/store/selectors';
import { useThrottled } from '@/ui/live/useThrottled';
import { formatCount } from '@/ui/numbers';
import { Panel } from './Panel';
import styles from './Panels.module.css';

const hourText = (hour: number): string => `${String(hour).padStart(2, '0')}:00`;

const cellText = (day: number, hour: number, swipes: number): string =>
  `${WEEKDAYS[day]} ${hourText(hour)}, ${formatCount(swipes, 'swipe')}`;

export function HeatMap({ title }: { title: string }): ReactNode {
  const moment = useMoment();
  const swipes = useThrottled(useAppSelector(selectActivity)[QUARTER].swipes, SECOND_MS);
  const heat = useMemo(() => heatOf(swipes, moment), [swipes, moment]);
  const most = Math.max(...heat.flat());
  const peak = heat.flat().indexOf(most);
  const summary = most > 0 ? `Busiest: ${cellText(Math.floor(peak / 24), peak % 24, most)}` : 'No swipes yet';
  return (
    <Panel title={title} aside={`last ${HEAT_WEEKS} weeks`}>
      <p className={styles.caption}>{summary}</p>
      <div className={styles.heat} role="img" aria-label="Swipes by weekday and hour">
        {heat.map((hours, day) => (
          <Fragment key={day}>
            <span>{WEEKDAYS[day]}</span>
            {hours.map((count, hour) => (
              <i
                key={hour}
                title={cellText(day, hour, count)}
                style={{ '--heat': `${Math.round((100 * count) / (most || 1))}%` } as CSSProperties}
              />
            ))}
          </Fragment>
        ))}
        <span />
        {[0, 6, 12, 18].map((hour) => (
          <small key={hour}>{hourText(hour)}</small>
        ))}
      </div>
    </Panel>
  );
}
