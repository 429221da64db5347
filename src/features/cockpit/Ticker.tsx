import { type ReactNode, useMemo } from 'react';
import { SECOND_MS, toEpochMs } from '@/domain/time';
import { useAppSelector } from '@/store/hooks';
import { selectFeed, selectTimeZone } from '@/store/selectors';
import { BrandImage } from '@/ui/brand/Brand';
import { useThrottled } from '@/ui/live/useThrottled';
import { formatNumber } from '@/ui/numbers';
import { formatInZone } from '@/ui/time/formats';
import { newsIn } from './news';
import styles from './Ticker.module.css';
import { Panel, Remark } from './tiles/Panel';
import { useCelebration } from './useCelebration';

function Celebration(): ReactNode {
  if (!useCelebration()) return null;
  return (
    <div className={styles.celebration} data-testid="celebration">
      <BrandImage />
      <strong>It’s a match</strong>
    </div>
  );
}

/** Anonymous for staff too, whose cockpit may be on a screen that visitors see. */
export function Ticker({ withPasses }: { withPasses: boolean }): ReactNode {
  const feed = useThrottled(useAppSelector(selectFeed), SECOND_MS);
  const timeZone = useAppSelector(selectTimeZone);
  const news = useMemo(() => newsIn(feed, withPasses), [feed, withPasses]);
  const latest = news[0]?.event;
  const holdsWholeLog = (feed[feed.length - 1]?.seq ?? 1) === 1;
  return (
    <Panel steady title="Latest" aside={latest && formatInZone(toEpochMs(latest.at), timeZone, 'ddd HH:mm')}>
      {latest ? (
        <ol className={styles.lines}>
          {news.map(({ event, sentence, tone, times }) => (
            <li key={event.tag} data-tone={tone}>
              <span>{sentence}</span>
              {times > 1 && <small>×{formatNumber(times)}</small>}
            </li>
          ))}
        </ol>
      ) : (
        <Remark>{holdsWholeLog ? 'All is quiet.' : 'No news among the latest changes.'}</Remark>
      )}
      <Celebration />
    </Panel>
  );
}
