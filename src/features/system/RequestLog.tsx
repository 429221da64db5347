import { Checkbox, Input } from 'antd';
import { type ReactNode, useMemo, useState } from 'react';
import { useSearchParams } from 'wouter';
import type { LogEntry, LogFilter } from '@/domain/system';
import { DAY_MS, HOUR_MS, toEpochMs } from '@/domain/time';
import { useAdminQuery } from '@/store/requests/portHooks';
import type { Line } from '@/ui/chart/chartOptions';
import { type ChartData, TimeChart } from '@/ui/chart/TimeChart';
import { Panel } from '@/ui/layout/Panel';
import { navigate } from '@/ui/navigation/navigate';
import { Inline } from '@/ui/request/Layouts';
import { Loaded } from '@/ui/request/Loaded';
import { Empty } from '@/ui/states/States';
import type { Column } from '@/ui/table/columns';
import { DataRow, DataTable } from '@/ui/table/DataTable';
import { Pager } from '@/ui/table/Pager';
import { Tag } from '@/ui/tags/Tag';
import { RelativeTime } from '@/ui/time/Times';
import { LogEntryDialog, timeTaken } from './LogEntryDialog';
import styles from './RequestLog.module.css';

const ADDRESS = '/system?section=logs';
const LIVE = { pollingInterval: 5000, skipPollingIfUnfocused: true };
const LINES: readonly Line[] = [{ label: 'Entries an hour', tone: 'accent', shape: 'bars' }];

const COLUMNS: Column<LogEntry>[] = [
  { key: 'created', title: 'When', width: 100, cell: ({ created }) => <RelativeTime at={created} /> },
  {
    key: 'status',
    title: 'Status',
    width: 80,
    cell: ({ level, data }) => (
      <Tag tone={level > 0 ? 'danger' : 'good'}>{String(data.status ?? (level > 0 ? 'Error' : 'Note'))}</Tag>
    ),
  },
  { key: 'message', title: 'Request', width: 420, cell: ({ message }) => message },
  {
    key: 'address',
    title: 'From',
    width: 120,
    minor: true,
    cell: ({ data }) => data.userIP as string | undefined,
  },
  {
    key: 'time',
    title: 'Took',
    width: 90,
    numeric: true,
    minor: true,
    cell: timeTaken,
  },
];

function Statistics({ filter }: { filter: LogFilter }): ReactNode {
  const { data: counts, fulfilledTimeStamp: readAt = 0 } = useAdminQuery('logCounts', filter, LIVE);
  const data = useMemo((): ChartData => {
    if (!counts) return [[], []];
    const totals = new Map(counts.map(({ date, total }) => [toEpochMs(date), total]));
    const last = Math.max(readAt - (readAt % HOUR_MS), ...totals.keys());
    const first = Math.min(last - DAY_MS, ...totals.keys());
    const hours = Array.from({ length: (last - first) / HOUR_MS + 1 }, (_, hour) => first + hour * HOUR_MS);
    return [hours, hours.map((hour) => totals.get(hour) ?? 0)];
  }, [counts, readAt]);
  return (
    <Panel>
      <div className={styles.chart}>
        <TimeChart label="Log entries an hour" lines={LINES} data={data} />
      </div>
    </Panel>
  );
}

export function RequestLog(): ReactNode {
  const open = useSearchParams()[0].get('open');
  const [{ page, ...filter }, setQuery] = useState({ text: '', errorsOnly: false, page: 1 });
  // Not polled: rows would move under the pointer. Searching again reads it afresh.
  const entries = useAdminQuery('logs', { ...filter, page });
  const narrow = (change: Partial<LogFilter>): void => setQuery({ ...filter, ...change, page: 1 });
  const search = (text: string): unknown =>
    text === filter.text && page === 1 ? entries.refetch() : narrow({ text });
  return (
    <>
      <Inline>
        <Input.Search
          aria-label="Search the log"
          placeholder="Part of a path or message"
          maxLength={200}
          allowClear
          style={{ maxWidth: 360 }}
          onSearch={search}
        />
        <Checkbox
          checked={filter.errorsOnly}
          onChange={({ target }) => narrow({ errorsOnly: target.checked })}
        >
          Errors only
        </Checkbox>
      </Inline>
      <Statistics filter={filter} />
      <Loaded query={entries}>
        {({ items, totalItems, perPage }) => (
          <Panel
            flush
            footer={
              <Pager
                page={page}
                perPage={perPage}
                total={totalItems}
                onPage={(to) => setQuery({ ...filter, page: to })}
              />
            }
          >
            <DataTable
              label="Request log"
              columns={COLUMNS}
              placeholder={
                items.length === 0 && (
                  <Empty title="No entries">The server writes its log every few seconds.</Empty>
                )
              }
            >
              {items.map((entry) => (
                <DataRow
                  key={entry.id}
                  columns={COLUMNS}
                  row={entry}
                  href={`${ADDRESS}&open=${entry.id}`}
                  current={entry.id === open}
                />
              ))}
            </DataTable>
          </Panel>
        )}
      </Loaded>
      {open !== null && <LogEntryDialog id={open} onClose={() => navigate(ADDRESS)} />}
    </>
  );
}
