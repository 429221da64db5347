import { type FigureRow, MOST_ROWS, REPORTS_API, type RowsPage, type RowsRequest } from '@/protocol/reports';
import type { Thunk } from './store';

/** Every row that a figure counts, newest first. */
export const readFigureRows =
  (
    request: RowsRequest,
    signal: AbortSignal,
    onProgress: (progress: { done: number; total: number }) => void,
  ): Thunk<Promise<FigureRow[]>> =>
  async (_, __, { gateway }) => {
    const rows: FigureRow[] = [];
    let [after, total]: [string?, number?] = [];
    do {
      const page: RowsPage = await gateway.call(
        REPORTS_API.rows,
        { ...request, after, limit: MOST_ROWS },
        signal,
      );
      rows.push(...page.items);
      after = page.next;
      onProgress({ done: rows.length, total: (total ??= page.total?.rows ?? 0) });
    } while (after);
    return rows;
  };
