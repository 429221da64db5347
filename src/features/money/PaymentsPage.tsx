import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { OWNERS } from '@/domain/account';
import type { Period } from '@/domain/figures/figure';
import { isPeriod, monthEnd, monthStart } from '@/domain/figures/periods';
import { kindOfPayment, type Payment } from '@/domain/money/records';
import type { Query } from '@/domain/query';
import { capitalise } from '@/domain/text';
import { addDays, type CalendarDate, toInstant } from '@/domain/time';
import { startOfDay } from '@/domain/zonedTime';
import { MONEY_API } from '@/protocol/money';
import { personColumn } from '@/records/columns';
import { ExportButton } from '@/records/export/ExportButton';
import { useReply } from '@/store/endpoints';
import { useMay, useRows, useToday } from '@/store/hooks';
import { Page } from '@/ui/layout/Page';
import { Panel } from '@/ui/layout/Panel';
import { AmountText } from '@/ui/money/AmountText';
import { personLink } from '@/ui/navigation/links';
import { navigate } from '@/ui/navigation/navigate';
import { Awaited } from '@/ui/states/Awaited';
import { Empty } from '@/ui/states/States';
import type { Column } from '@/ui/table/columns';
import { DataRow, DataTable } from '@/ui/table/DataTable';
import { Pager } from '@/ui/table/Pager';
import { useCalendar } from '@/ui/time/calendar';
import { PeriodPicker } from '@/ui/time/PeriodPicker';
import { PaymentDay } from './PaymentLines';
import { Sums } from './Sums';

const PER_PAGE = 100;

const payer = personColumn('profile', 'Customer');

const COLUMNS: readonly Column<Payment>[] = [
  { ...payer, cell: (row) => payer.cell(row) || 'Removed person' },
  { key: 'at', title: 'Date', width: 104, stacked: 'plain', cell: ({ at }) => <PaymentDay at={at} /> },
  { key: 'kind', title: 'Kind', width: 96, stacked: 'plain', cell: (row) => capitalise(kindOfPayment(row)) },
  { key: 'package', title: 'Package', width: 120, minor: true, cell: ({ packageName }) => packageName },
  { key: 'method', title: 'Method', width: 100, stacked: 'plain', cell: ({ method }) => capitalise(method) },
  { key: 'ref', title: 'Reference', width: 160, minor: true, cell: ({ ref }) => ref },
  {
    key: 'amount',
    title: 'Amount',
    width: 140,
    numeric: true,
    stacked: 'plain',
    cell: ({ amount }) => <AmountText amount={amount} />,
  },
];

const periodLink = ({ from, to }: Period): string => `/payments?from=${from}&to=${to}`;

function usualPeriods(today: CalendarDate): (Period & { label: string })[] {
  const intoYear = Number(today.slice(5, 7)) - 1;
  const months = (back: number, count: number): Period => ({
    from: monthStart(today, -back),
    to: monthEnd(today, count - back - 1),
  });
  return [
    { label: 'This month', ...months(0, 1) },
    { label: 'Last month', ...months(1, 1) },
    { label: 'Last quarter', ...months((intoYear % 3) + 3, 3) },
    { label: 'This year', ...months(intoYear, 12) },
    { label: 'Last year', ...months(intoYear + 12, 12) },
  ];
}

function periodIn(parameters: URLSearchParams, today: CalendarDate): Period {
  const [from, to] = [parameters.get('from') ?? '', parameters.get('to') ?? ''];
  return isPeriod({ from, to }) ? { from, to } : { from: monthStart(today), to: monthEnd(today) };
}

/** Lines are only ever added, so the sums can change only when `lines` does. */
function CashSums({ period, lines }: { period: Period; lines: number | undefined }): ReactNode {
  const { data: cash } = useReply(MONEY_API.cash, period, { asOf: lines });
  return (
    cash && (
      <Sums
        sums={[
          ['Received', cash.received],
          ['Refunded', cash.refunded],
          ['Cash', cash.received + cash.refunded],
        ]}
      />
    )
  );
}

export default function PaymentsPage(): ReactNode {
  const [parameters] = useSearchParams();
  const [today, { timeZone }, mayExport] = [useToday(), useCalendar(), useMay(OWNERS)];
  const period = periodIn(parameters, today);
  const page = Math.max(1, Math.floor(Number(parameters.get('page'))) || 1);
  const start = (day: CalendarDate): string => toInstant(startOfDay(day, timeZone));
  const query: Query<'payments'> = {
    collection: 'payments',
    where: [
      { field: 'at', op: '>=', value: start(period.from) },
      { field: 'at', op: '<', value: start(addDays(period.to, 1)) },
    ],
  };
  const { rows, total, failure } = useRows({
    ...query,
    sort: ['-at'],
    page,
    perPage: PER_PAGE,
    counted: true,
  });
  const placeholder = rows ? (
    rows.length === 0 && (
      <Empty title="No payments in this period">Record one on a customer’s page, under Money.</Empty>
    )
  ) : (
    <Awaited what="The payments" failure={failure} />
  );
  const pager = (
    <Pager
      page={page}
      perPage={PER_PAGE}
      shown={rows?.length}
      total={total}
      onPage={(next) => navigate(`${periodLink(period)}&page=${next}`)}
    />
  );
  return (
    <Page
      title="Payments"
      description="All money received and refunded."
      actions={
        mayExport && (
          <ExportButton query={{ ...query, sort: ['at'] }} name={`payments-${period.from}-to-${period.to}`} />
        )
      }
      fill
    >
      <PeriodPicker period={period} usual={usualPeriods(today)} linkTo={periodLink} />
      <CashSums key={periodLink(period)} period={period} lines={total} />
      <Panel flush fill footer={pager}>
        <DataTable
          label="Payments"
          columns={COLUMNS}
          placeholder={placeholder}
          scrollKey={parameters.toString()}
        >
          {rows?.map((row) => (
            <DataRow
              key={row.id}
              columns={COLUMNS}
              row={row}
              href={row.profile ? personLink(row.profile, 'money') : undefined}
            />
          ))}
        </DataTable>
      </Panel>
    </Page>
  );
}
