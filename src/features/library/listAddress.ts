import type { Id } from '@/domain/ids';
import { fieldOf, is, isDescending, type Query } from '@/domain/query';
import { listLink, type ListName } from '@/ui/navigation/links';
import type { Sort } from '@/ui/table/columns';
import type { ListDefinition } from './definition';

/** What a list keeps in the URL. */
export interface ListAddress {
  page: number;
  sort: Sort;
  tab?: string;
  open?: Id;
}

const sortText = ({ key, descending }: Sort): string => (descending ? `-${key}` : key);

/** The route has checked `page` and `open`. A sort or tab that the list lacks, as in an old link, is ignored. */
export function readAddress<Name extends ListName>(list: ListDefinition<Name>, search: string): ListAddress {
  const parameters = new URLSearchParams(search);
  const asked = parameters.get('sort') ?? '';
  const column = list.columns.find(({ key, sortBy }) => sortBy && key === fieldOf(asked));
  return {
    page: Number(parameters.get('page') ?? 1),
    sort: column ? { key: column.key, descending: isDescending(asked) } : list.defaultSort,
    tab: list.tabs.values.find((value) => value === parameters.get(list.tabs.field)),
    open: parameters.get('open') ?? undefined,
  };
}

export function linkTo<Name extends ListName>(
  list: ListDefinition<Name>,
  { page, sort, tab, open }: ListAddress,
): string {
  return listLink(list.collection, {
    [list.tabs.field]: tab,
    sort: sortText(sort) === sortText(list.defaultSort) ? undefined : sortText(sort),
    page: page === 1 ? undefined : page,
    open,
  });
}

export function queryAt<Name extends ListName>(
  list: ListDefinition<Name>,
  { page, sort, tab }: ListAddress,
): Query<Name> {
  const ascending = list.columns.find(({ key }) => key === sort.key)?.sortBy ?? [];
  return {
    collection: list.collection,
    where: tab ? [is(list.tabs.field, tab)] : [],
    sort: ascending.map((key) =>
      sortText({ key: fieldOf(key), descending: isDescending(key) !== sort.descending }),
    ),
    page,
    counted: tab !== undefined && !list.tabs.total,
  };
}
