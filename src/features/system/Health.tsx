import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { type Health as ServerHealth, isLoopback, type Settings } from '@/domain/system';
import { toInstant } from '@/domain/time';
import { useAdminQuery } from '@/store/requests/portHooks';
import { Facts } from '@/ui/layout/Facts';
import { formatCount, formatNumber } from '@/ui/numbers';
import { Hint, Section } from '@/ui/request/Layouts';
import { Loaded } from '@/ui/request/Loaded';
import { Tag } from '@/ui/tags/Tag';
import { RelativeTime } from '@/ui/time/Times';
import { formatBytes } from './bytes';

const POLL_MS = 10_000;

/** What is worth the admin's attention, by the section that mends it. */
function adviceFor(
  { possibleProxyHeader, restoreNotice }: ServerHealth,
  settings: Settings,
): [section: string, advice: string][] {
  const { backups, smtp, meta, rateLimits, trustedProxy } = settings;
  const all: [applies: boolean, section: string, advice: string][] = [
    [!!restoreNotice, 'Backups', restoreNotice],
    [!backups.cron, 'Backups', 'No backups are scheduled.'],
    [
      !backups.s3.enabled,
      'Storage',
      'Backups are on the same disk as the data. Download them, or keep them in S3.',
    ],
    [
      !smtp.enabled,
      'Mail',
      'With no mail server, clients get no mail, and nobody can reset their own password.',
    ],
    [
      meta.appURL !== location.origin && !isLoopback(location.origin),
      'Mail',
      `Links in mail lead to ${meta.appURL}, not here.`,
    ],
    [!rateLimits.enabled, 'Network', 'Rate limits are off.'],
    [
      !!possibleProxyHeader && trustedProxy.headers.length === 0,
      'Network',
      `A proxy seems to send ${possibleProxyHeader}, which is not trusted.`,
    ],
  ];
  return all.flatMap(([applies, ...advice]) => (applies ? [advice] : []));
}

export function Health(): ReactNode {
  const query = useAdminQuery('health', undefined, { pollingInterval: POLL_MS });
  const { data: settings } = useAdminQuery('settings');
  const { data: backups } = useAdminQuery('backups');
  const advice = query.data && settings ? adviceFor(query.data, settings) : [];
  const facts = (health: ServerHealth): ReactNode => (
    <Facts
      facts={[
        { label: 'Status', value: <Tag tone="good">{health.message}</Tag> },
        { label: 'Started', value: <RelativeTime at={toInstant(health.startedAt)} /> },
        { label: 'Log head', value: `Event ${formatNumber(health.head)}` },
        { label: 'Database', value: formatBytes(health.databaseBytes) },
        { label: 'Request log', value: formatBytes(health.requestLogBytes) },
        { label: 'Backups', value: backups && formatCount(backups.length, 'backup') },
        { label: 'Latest backup', value: backups?.[0] && <RelativeTime at={backups[0].modified} /> },
        { label: 'Your address', value: health.realIP },
      ]}
    />
  );
  return (
    <>
      <Section title="Health" about="Read afresh every ten seconds.">
        <Loaded query={query}>{facts}</Loaded>
      </Section>
      {advice.length > 0 && (
        <Section title="Worth a look" about="None of these stops the agency from working.">
          {advice.map(([section, text]) => (
            <Hint key={text}>
              {text} <Link href={`/system?section=${section.toLowerCase()}`}>Open {section}</Link>
            </Hint>
          ))}
        </Section>
      )}
    </>
  );
}
