import { type ReactNode, useMemo } from 'react';
import { SECOND_MS, toEpochMs } from '@/domain/time';
import { useAppSelector } from '@/store/hooks';
import { selectFeed, selectTimeZone } from '@/store/selectors';
import { BrandImage } from '@/ui/brand/Brand';
import { sentenceOf } from '@/ui/events/sentences';
import { useThrottled } from '@/ui/live/useThrottled';
import { formatInZone } from '@/ui/time/formats';
import { newsIn, toneOf } from './news';
import styles from './Ticker.module.css';
import { Remark, Tile } from './Tile';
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
export function Ticker(): ReactNode {
  const feed = useThrottled(useAppSelector(selectFeed), SECOND_MS);
  const timeZone = useAppSelector(selectTimeZone);
  const news = useMemo(() => newsIn(feed), [feed]);
  const [latest] = news;
  const holdsWholeLog = (feed[feed.length - 1]?.seq ?? 1) === 1;
  return (
    <Tile title="Latest" aside={latest && formatInZone(toEpochMs(latest.at), timeZone, 'ddd HH:mm')}>
      {latest ? (
        <ol className={styles.lines}>
          {news.map((event) => (
            <li key={event.tag} data-tone={event.batch ? 'accent' : toneOf(event)}>
              <span>
                {event.batch ? 'Records were imported' : sentenceOf({ ...event, people: undefined })}
              </span>
            </li>
          ))}
        </ol>
      ) : (
        <Remark>{holdsWholeLog ? 'All is quiet.' : 'The latest changes were desk work.'}</Remark>
      )}
      <Celebration />
    </Tile>
  );
}
