import DownloadOutlined from '@ant-design/icons/DownloadOutlined';
import { Button } from 'antd';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { EventFilter } from '@/domain/eventFilter';
import { readWholeHistory } from '@/store/feedExport';
import { useAppDispatch, useAppSelector, useToday } from '@/store/hooks';
import { selectTimeZone, selectTotals } from '@/store/selectors';
import { useBusy } from '@/store/useBusy';
import { downloadFile } from '@/ui/download';
import { formatNumber } from '@/ui/numbers';
import { Notice } from '@/ui/states/Notice';
import { csvHeader, csvRows } from './eventsCsv';
import styles from './Feed.module.css';

/** Saves every event that the filter allows, not only those on screen. */
export function ExportButton({ filter }: { filter: EventFilter }): ReactNode {
  const dispatch = useAppDispatch();
  const timeZone = useAppSelector(selectTimeZone);
  const loaded = useAppSelector((state) => selectTotals(state) !== null);
  const today = useToday();
  const [progress, setProgress] = useState<{ done: number; total?: number }>();
  const [problem, setProblem] = useState('');
  const running = useRef<AbortController>(null);
  useBusy(progress !== undefined);
  useEffect(() => () => running.current?.abort(), []);

  async function exportAll(): Promise<void> {
    const { signal } = (running.current = new AbortController());
    // Blobs, which the browser may keep on disk: a million rows as text would fill the tab's memory.
    const parts = [new Blob([csvHeader(timeZone)])];
    setProblem('');
    setProgress({ done: 0 });
    try {
      for await (const { page, ...reached } of dispatch(readWholeHistory(filter, signal))) {
        parts.push(new Blob([csvRows(page.events, page.people, timeZone)]));
        setProgress(reached);
      }
      downloadFile(new Blob(parts, { type: 'text/csv' }), `events-${today}.csv`);
    } catch (error) {
      if (!signal.aborted) setProblem((error as Error).message);
    }
    setProgress(undefined);
  }

  return (
    <>
      {problem && <Notice tone="danger">Nothing was exported. {problem}</Notice>}
      {progress && (
        <span className={styles.progress}>
          <progress aria-label="Export" value={progress.total && progress.done} max={progress.total} />
          {progress.total !== undefined &&
            `${formatNumber(progress.done)} of ${formatNumber(progress.total)}`}
        </span>
      )}
      {progress ? (
        <Button onClick={() => running.current?.abort()}>Cancel export</Button>
      ) : (
        <Button icon={<DownloadOutlined aria-hidden />} disabled={!loaded} onClick={() => void exportAll()}>
          Export CSV
        </Button>
      )}
    </>
  );
}
