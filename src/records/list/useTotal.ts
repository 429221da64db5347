import type { Query } from '@/domain/query';
import type { ListAddress, ListDefinition } from '@/records/definition';
import { useAppSelector, useWindow } from '@/store/hooks';
import { selectTotals } from '@/store/selectors';
import { pageSizeOf } from '@/store/windows';
import type { WindowView } from '@/store/windowView';
import type { ListName } from '@/ui/navigation/links';

/**
 * How many rows the whole list has: by the counters, with the page, or from a request of its own. That one is
 * sent once the page is on screen, so a slow count never holds the rows back.
 */
export function useTotal<Name extends ListName>(
  list: ListDefinition<Name>,
  { tab }: ListAddress,
  query: Query<Name> | null,
  view: WindowView,
): number | undefined {
  const isNarrowed = (query?.where?.length ?? 0) > (tab ? 1 : 0);
  const byCounters = useAppSelector((state) => {
    const totals = selectTotals(state);
    if (!totals || isNarrowed) return undefined;
    return tab ? list.tabs.total?.(tab, totals) : totals[list.collection];
  });
  const page = query?.page ?? 1;
  const isApart = query && isNarrowed && !query.counted && view.ids && (view.hasMore || page > 1);
  const apart = useWindow(isApart ? { ...query, page: 1, perPage: 1, counted: true } : null).total;

  if (!query) return undefined;
  if (query.counted) return view.total;
  if (!isNarrowed) return byCounters;
  if (!isApart) return view.ids?.length;
  // The count is refreshed less often than the page.
  const seen = view.ids?.length ? (page - 1) * pageSizeOf(query) + view.ids.length : 0;
  return apart === undefined ? undefined : Math.max(apart, seen);
}
