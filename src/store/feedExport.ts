import { LOG_START } from '@/domain/event';
import type { EventFilter } from '@/domain/eventFilter';
import { HISTORY_LIMITS, type HistoryPage } from '@/protocol/feed';
import { historyThrough } from './history';
import { selectFeed } from './selectors';
import type { Thunk } from './store';
import { logExport } from './wholeList';

export interface ExportStep {
  page: HistoryPage;
  done: number;
  total: number;
}

/** Every matching event up to the newest that the screen knows, a page at a time, newest first. It ends once the export is logged. */
export const readWholeHistory = (
  filter: EventFilter,
  signal: AbortSignal,
): Thunk<AsyncGenerator<ExportStep>> =>
  async function* pages(dispatch, getState, { gateway }) {
    const history = historyThrough(gateway, signal);
    const { seq: upTo, tag } = selectFeed(getState())[0] ?? LOG_START;
    const { count: total } = await history.count({ ...filter, upTo });
    let page: HistoryPage | undefined;
    let done = 0;
    do {
      const before = page?.events.at(-1)?.seq;
      page = await history.page({ ...filter, upTo, before, limit: HISTORY_LIMITS.largestPage });
      yield { page, done: (done += page.events.length), total };
    } while (page.hasMore);
    const { reset } = await history.count({ after: upTo, tag, upTo });
    if (reset) throw new Error('The database was restored meanwhile.');
    await dispatch(logExport('events', 'csv', done));
  };
