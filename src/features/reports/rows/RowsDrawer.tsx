import { Drawer } from 'antd';
import { type ReactNode, useState } from 'react';
import { OWNERS } from '@/domain/account';
import { filterFor, type Period } from '@/domain/figures/figure';
import type { PoolReport } from '@/domain/reports/shortage';
import { REPORTS_API, type RowsRequest } from '@/protocol/reports';
import { ExportMenu, type MakeFile } from '@/records/export/ExportMenu';
import { readFigureRows } from '@/store/figureRows';
import { useAppDispatch, useMay } from '@/store/hooks';
import { useLiveReply } from '@/store/useLiveReply';
import { logExport } from '@/store/wholeList';
import { useAttention } from '@/ui/live/useAttention';
import { useHeld } from '@/ui/live/useHeld';
import { useCurrency } from '@/ui/money/currency';
import { navigate } from '@/ui/navigation/navigate';
import { formatCount, formatNumber } from '@/ui/numbers';
import { Awaited } from '@/ui/states/Awaited';
import { Empty } from '@/ui/states/States';
import { DataRow, DataTable } from '@/ui/table/DataTable';
import { Pager } from '@/ui/table/Pager';
import { useCalendar } from '@/ui/time/calendar';
import { rowsSheet, sheetFile } from '@/features/reports/sheets';
import { useView } from '@/features/reports/view';
import { cityText, filterTexts, formatValue, periodText, segmentText } from '@/features/reports/words';
import { columnsFor, linkOf } from './columns';
import { listOf } from './lists';
import styles from './Rows.module.css';

const PER_PAGE = 50;

const DRAWER_STYLES = { body: { display: 'flex', flexDirection: 'column', padding: 0 } } as const;

interface Props {
  pool: PoolReport | undefined;
}

function Rows({ request, pool }: Props & { request: RowsRequest }): ReactNode {
  const [{ report }, calendar, currency, dispatch] = [
    useView(),
    useCalendar(),
    useCurrency(),
    useAppDispatch(),
  ];
  const mayExport = useMay(OWNERS);
  const list = listOf(request.figure);
  /** Where each page after the first starts. */
  const [starts, setStarts] = useState<string[]>([]);
  const shown = useLiveReply(REPORTS_API.rows, { ...request, limit: PER_PAGE, after: starts.at(-1) });
  const [attended, handlers] = useAttention();
  const page = useHeld(shown.current, attended) ?? shown.current;
  // Only the first page brings the total.
  const total = useHeld(page?.total, starts.length > 0);

  const { segment } = request;
  const city = pool?.byCity.find(({ place }) => place === segment?.place)?.city ?? segment?.place;
  const scope = [
    list.time === 'now' ? 'Now' : periodText(request as Period, calendar),
    ...(segment ? [segmentText(segment), segment.place === undefined ? 'All cities' : cityText(city)] : []),
    ...filterTexts(filterFor(list, request.filter ?? {}), report.names),
  ];
  const makeFile: MakeFile = async (format, signal, onProgress) => {
    const rows = await dispatch(readFigureRows(request, signal, onProgress));
    if (rows.length === 0) return undefined;
    const file = await sheetFile(rowsSheet(list, rows, currency, calendar.timeZone), format);
    await dispatch(logExport('report rows', format, rows.length));
    return file;
  };
  const days = list.time === 'now' ? report.today : `${request.from}-to-${request.to}`;
  const columns = columnsFor(list, page?.items ?? [], currency, calendar);
  const turn = (to: number): void =>
    setStarts(to <= starts.length ? starts.slice(0, to - 1) : page?.next ? [...starts, page.next] : starts);
  return (
    <>
      <header className={styles.summary}>
        <div>
          <p>{scope.join(' · ')}</p>
          <data value={total?.value ?? ''}>
            {total ? formatValue(list.unit, total.value, currency) : '…'}
          </data>
          {total && list.unit === 'share' && total.rows > 0 && (
            <span>
              {formatNumber(total.sum)} of {formatNumber(total.rows)}
            </span>
          )}
          {total && list.unit === 'days' && total.rows > 0 && (
            <span>for {formatCount(total.rows, 'customer')}</span>
          )}
          <p>{list.counts}</p>
        </div>
        {mayExport && <ExportMenu name={`${request.figure}-${days}`} makeFile={makeFile} />}
      </header>
      <DataTable
        label={list.label}
        columns={columns}
        scrollKey={starts.at(-1)}
        bodyHandlers={handlers}
        placeholder={
          page ? (
            page.items.length === 0 && <Empty title="Nothing to count" />
          ) : (
            <Awaited what="The rows" failure={shown.failure} />
          )
        }
      >
        {page?.items.map((row) => (
          <DataRow key={row.id} columns={columns} row={row} href={linkOf(list, row)} />
        ))}
      </DataTable>
      <footer className={styles.pages}>
        <Pager
          page={starts.length + 1}
          perPage={PER_PAGE}
          shown={page?.items.length}
          total={total?.rows}
          onPage={turn}
        />
      </footer>
    </>
  );
}

/** The rows behind whichever number was clicked. */
export function RowsDrawer({ pool }: Props): ReactNode {
  const { address, linkWith } = useView();
  // What was shown stays while the drawer slides shut.
  const request = useHeld(address.open, !address.open);
  return (
    <Drawer
      open={address.open !== undefined}
      onClose={() => navigate(linkWith())}
      title={request && listOf(request.figure).label}
      size={820}
      closable={{ placement: 'end' }}
      destroyOnHidden
      styles={DRAWER_STYLES}
    >
      {request && <Rows key={JSON.stringify(request)} request={request} pool={pool} />}
    </Drawer>
  );
}
