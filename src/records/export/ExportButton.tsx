import DownloadOutlined from '@ant-design/icons/DownloadOutlined';
import { App, Button, Dropdown } from 'antd';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { ExportedList, ExportFormat } from '@/domain/exports/log';
import type { Query } from '@/domain/query';
import { useAppDispatch, useToday } from '@/store/hooks';
import { useBusy } from '@/store/useBusy';
import { downloadFile } from '@/ui/download';
import { formatNumber } from '@/ui/numbers';

const FORMATS = [
  { key: 'csv', label: 'CSV file' },
  { key: 'xlsx', label: 'Excel workbook' },
];

interface Props {
  query: Query<ExportedList> | null;
  /** Of the file. By default the list's, with today's date. */
  name?: string;
}

/** Saves every row that the list's tab, filters and search allow, not only the page on screen. */
export function ExportButton({ query, name }: Props): ReactNode {
  const dispatch = useAppDispatch();
  const today = useToday();
  const { message } = App.useApp();
  const [progress, setProgress] = useState<{ done: number; total: number }>();
  const running = useRef<AbortController>(null);
  useBusy(progress !== undefined);
  useEffect(() => () => running.current?.abort(), []);

  async function save(shown: Query<ExportedList>, format: ExportFormat): Promise<void> {
    const { signal } = (running.current = new AbortController());
    setProgress({ done: 0, total: 0 });
    try {
      const { exportList } = await import('./exportList');
      const file = await dispatch(exportList(shown, format, signal, setProgress));
      if (file) downloadFile(file, `${name ?? `${shown.collection}-${today}`}.${format}`);
      else void message.info('This list is empty, so there is nothing to export.');
    } catch (error) {
      if (!signal.aborted) void message.error(`Nothing was exported. ${(error as Error).message}`);
    }
    setProgress(undefined);
  }

  if (progress)
    return (
      <Button onClick={() => running.current?.abort()}>
        Cancel export
        {progress.total > 0 && ` (${formatNumber(progress.done)} of ${formatNumber(progress.total)})`}
      </Button>
    );
  return (
    <Dropdown
      trigger={['click']}
      disabled={!query}
      menu={{ items: FORMATS, onClick: ({ key }) => query && void save(query, key as ExportFormat) }}
    >
      <Button icon={<DownloadOutlined aria-hidden />}>Export</Button>
    </Dropdown>
  );
}
