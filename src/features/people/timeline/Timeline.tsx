import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import type { Profile } from '@/domain/profile';
import { Section } from '@/records/drawer/Section';
import { RECENT } from '@/records/people/queries';
import { useAppSelector } from '@/store/hooks';
import { PersonName } from '@/ui/people/PersonName';
import { Loading } from '@/ui/states/States';
import { RelativeTime } from '@/ui/time/Times';
import { mergeSources } from './entries';
import styles from './Timeline.module.css';
import { useSources } from './useSources';

export function Timeline({ profile }: { profile: Profile }): ReactNode {
  const [size, setSize] = useState(RECENT);
  const sources = useSources(profile, size);
  const isOffline = useAppSelector(({ connection }) => connection.state === 'reconnecting');
  const { entries, hasMore } = mergeSources(sources, size);
  if (!isOffline && sources.some(({ state }) => state === 'loading'))
    return (
      <Section title="Timeline">
        <Loading rows={5} />
      </Section>
    );
  return (
    <Section title="Timeline">
      {sources.some(({ state }) => state !== 'whole') && (
        <p className={styles.partial}>
          {isOffline ? 'Only what is stored on this device is shown.' : 'Some of it did not load.'}
        </p>
      )}
      <ol className={styles.timeline}>
        {entries.map(({ key, at, Icon, tone = 'neutral', title, by, detail }) => (
          <li key={key}>
            <span aria-hidden data-tone={tone}>
              <Icon />
            </span>
            <p>
              {title}{' '}
              {by && (
                <small>
                  by <PersonName id={by} />
                </small>
              )}
            </p>
            <RelativeTime at={at} />
            {detail && <div dir="auto">{detail}</div>}
          </li>
        ))}
      </ol>
      {hasMore && (
        <Button block onClick={() => setSize(size * 2)}>
          Show earlier
        </Button>
      )}
    </Section>
  );
}
