import type { ReactNode } from 'react';
import type { Id } from '@/domain/ids';
import type { LogEntry } from '@/domain/system';
import { toEpochMs } from '@/domain/time';
import { useAdminQuery } from '@/store/requests/portHooks';
import { Facts } from '@/ui/layout/Facts';
import { Dialog } from '@/ui/request/Dialog';
import { Loaded } from '@/ui/request/Loaded';
import { useCalendar } from '@/ui/time/calendar';
import { formatMoment } from '@/ui/time/formats';

/** In the order shown. Whatever else an entry holds follows, under PocketBase's name for it. */
const LABELS: Record<string, string> = {
  when: 'When',
  message: 'Entry',
  status: 'Status',
  error: 'Error',
  details: 'Details',
  execTime: 'Took',
  auth: 'Signed in to',
  userIP: 'From',
  remoteIP: 'Connection',
  userAgent: 'Browser',
  referer: 'Page',
};

/** A request's message says these already. */
const REPEATED = ['type', 'method', 'url'];

export const timeTaken = ({ data: { execTime } }: LogEntry): string | undefined =>
  typeof execTime === 'number' ? `${execTime.toFixed(1)} ms` : undefined;

function EntryFacts({ entry }: { entry: LogEntry }): ReactNode {
  const { message, created, data } = entry;
  const when = formatMoment(toEpochMs(created), useCalendar());
  const values: Record<string, unknown> = { ...data, when, message, execTime: timeTaken(entry) };
  const facts = Object.keys({ ...LABELS, ...data })
    .filter((name) => (values[name] ?? '') !== '' && !(data.type === 'request' && REPEATED.includes(name)))
    .map((name) => ({
      label: LABELS[name] ?? name,
      value: typeof values[name] === 'string' ? values[name] : JSON.stringify(values[name]),
    }));
  return <Facts facts={facts} />;
}

export function LogEntryDialog({ id, onClose }: { id: Id; onClose: () => void }): ReactNode {
  return (
    <Dialog title="Log entry" onClose={onClose}>
      <Loaded query={useAdminQuery('logEntry', id)}>{(entry) => <EntryFacts entry={entry} />}</Loaded>
    </Dialog>
  );
}
