import DownloadOutlined from '@ant-design/icons/DownloadOutlined';
import { App, Button, Dropdown } from 'antd';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { ExportFormat } from '@/domain/exports/log';
import { useBusy } from '@/store/useBusy';
import { downloadFile } from '@/ui/download';
import { formatNumber } from '@/ui/numbers';

const FORMATS = [
  { key: 'csv', label: 'CSV file' },
  { key: 'xlsx', label: 'Excel workbook' },
];

interface Progress {
  done: number;
  total: number;
}

/** Gives no file for an empty list. */
export type MakeFile = (
  format: ExportFormat,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
) => Promise<Blob | undefined>;

interface Props {
  /** Of the file, without its ending. */
  name: string;
  /** Undefined while there is nothing to export yet. */
  makeFile: MakeFile | undefined;
}

/** Offers the formats, and shows the progress of an export until it is saved or cancelled. */
export function ExportMenu({ name, makeFile }: Props): ReactNode {
  const { message } = App.useApp();
  const [progress, setProgress] = useState<Progress>();
  const running = useRef<AbortController>(null);
  useBusy(progress !== undefined);
  useEffect(() => () => running.current?.abort(), []);

  async function save(format: ExportFormat): Promise<void> {
    const { signal } = (running.current = new AbortController());
    setProgress({ done: 0, total: 0 });
    try {
      const file = await makeFile?.(format, signal, setProgress);
      signal.throwIfAborted();
      if (file) downloadFile(file, `${name}.${format}`);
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
      disabled={!makeFile}
      menu={{ items: FORMATS, onClick: ({ key }) => void save(key as ExportFormat) }}
    >
      <Button icon={<DownloadOutlined aria-hidden />}>Export</Button>
    </Dropdown>
  );
}
