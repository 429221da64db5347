import PrinterOutlined from '@ant-design/icons/PrinterOutlined';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import type { ExportFormat } from '@/domain/exports/log';
import { REPORTS_API } from '@/protocol/reports';
import { ExportMenu } from '@/records/export/ExportMenu';
import { useToday } from '@/store/hooks';
import { useLiveReply } from '@/store/useLiveReply';
import { Page } from '@/ui/layout/Page';
import { useCurrency } from '@/ui/money/currency';
import { Awaited } from '@/ui/states/Awaited';
import { Notice } from '@/ui/states/Notice';
import { useCalendar } from '@/ui/time/calendar';
import { formatMoment } from '@/ui/time/formats';
import { linkWith, readAddress, rowsLink } from './address';
import { Controls } from './Controls';
import { Paper } from './Paper';
import { Pool } from './pool/Pool';
import styles from './Reports.module.css';
import { RowsDrawer } from './rows/RowsDrawer';
import { Sections } from './Sections';
import { figuresSheet, sheetFile } from './sheets';
import { type View, ViewContext } from './view';
import { periodText } from './words';

export default function ReportsPage(): ReactNode {
  const [[parameters], calendar, currency] = [useSearchParams(), useCalendar(), useCurrency()];
  const address = readAddress(parameters, useToday());
  const { period, against, by, filter } = address;
  const figures = useLiveReply(REPORTS_API.report, { ...period, against, by, ...filter });
  const pool = useLiveReply(REPORTS_API.pool, filter);
  const [report, supplies] = [figures.latest, pool.failure ? undefined : pool.latest];
  const isCurrent = Boolean(figures.current && (pool.current ?? pool.failure));

  const links: Pick<View, 'linkWith' | 'rowsLink'> = {
    linkWith: (changes) => linkWith(parameters, changes),
    rowsLink: (figure, narrowing) => rowsLink(parameters, figure, narrowing),
  };
  const makeFile =
    report && isCurrent
      ? (format: ExportFormat) => sheetFile(figuresSheet(report, supplies, filter, currency), format)
      : undefined;
  const actions = (
    <>
      <ExportMenu name={`report-${period.from}-to-${period.to}`} makeFile={makeFile} />
      <Button icon={<PrinterOutlined aria-hidden />} disabled={!isCurrent} onClick={() => print()}>
        Print
      </Button>
    </>
  );
  const sections = (
    <Sections
      pool={supplies ? <Pool pool={supplies} /> : <Awaited what="The pool" failure={pool.failure} rows={3} />}
    />
  );
  return (
    <Page
      title="Reports"
      description={
        report
          ? `${periodText(report, calendar)}, against ${periodText(report.before, calendar)}`
          : periodText(period, calendar)
      }
      actions={actions}
    >
      <Controls address={address} report={report} linkWith={links.linkWith} />
      {report && figures.failure && (
        <Notice tone="warning">
          These figures are from {formatMoment(figures.answeredAt + calendar.clockOffsetMs, calendar)}.{' '}
          {figures.failure.message}
        </Notice>
      )}
      {report ? (
        <ViewContext value={{ report, address, ...links }}>
          <div className={styles.sections} aria-busy={!figures.current}>
            {sections}
          </div>
          <RowsDrawer pool={supplies} />
          <Paper>{sections}</Paper>
        </ViewContext>
      ) : (
        <Awaited what="The report" failure={figures.failure} />
      )}
    </Page>
  );
}
