import type { ExportedList, ExportFormat } from '@/domain/exports/log';
import { type ExpandedRow, SHEETS } from '@/domain/exports/sheets';
import type { Query } from '@/domain/query';
import { selectCurrency, selectTimeZone } from '@/store/selectors';
import type { Thunk } from '@/store/store';
import { logExport, readWholeList } from '@/store/wholeList';
import type { ExportOrder } from './export.worker';

/** The file, once the export is in the log; undefined for an empty list. */
export const exportList =
  (
    { collection: list, where = [], sort }: Query<ExportedList>,
    format: ExportFormat,
    signal: AbortSignal,
    onProgress: (progress: { done: number; total: number }) => void,
  ): Thunk<Promise<Blob | undefined>> =>
  async (dispatch, getState) => {
    const worker = new Worker(new URL('./export.worker.ts', import.meta.url));
    const order = (next: ExportOrder): void => worker.postMessage(next);
    const answer = new Promise<Blob | Error>((resolve) => {
      worker.onmessage = ({ data }: MessageEvent<Blob>) => resolve(data);
      worker.onerror = ({ message }) => resolve(new Error(message || 'The file could not be made.'));
      signal.onabort = () => resolve(new Error('It was cancelled.'));
    });
    try {
      const setting = { currency: selectCurrency(getState()), timeZone: selectTimeZone(getState()) };
      order({ start: list, sort, setting });
      let done = 0;
      for await (const { rows, total } of dispatch(
        readWholeList<ExpandedRow>({ list, where, ...SHEETS[list] }, signal),
      )) {
        order({ rows });
        onProgress({ done: (done += rows.length), total });
      }
      if (done === 0) return undefined;
      order({ finish: format, name: list });
      const file = await answer;
      if (file instanceof Error) throw file;
      await dispatch(logExport(list, format, done));
      return file;
    } finally {
      worker.terminate();
    }
  };
