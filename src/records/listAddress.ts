import { isTyped } from '@/domain/filters/criterion';
import type { Today } from '@/domain/filters/poolConditions';
import { ID_PATTERN } from '@/domain/ids';
import { type Condition, fieldOf, is, isDescending, type Query } from '@/domain/query';
import { listLink, type ListName } from '@/ui/navigation/links';
import type { Sort } from '@/ui/table/columns';
import type { Filter, FilterValues, ListAddress, ListDefinition } from './definition';

export const TABLE_VIEW = 'table';
export const CARDS_VIEW = 'cards';
/** The `show` that opens a record's form. */
export const EDIT = 'edit';
/** The change of address that closes the drawer. */
export const CLOSED = { open: undefined, creating: undefined };

/** What a list keeps in the URL. */
const sortText = ({ key, descending }: Sort): string => (descending ? `-${key}` : key);

/** The keys of the columns that can be sorted by under these filters. */
export function sortsOffered<Name extends ListName>(
  list: ListDefinition<Name>,
  filters: ListAddress['filters'],
): readonly string[] {
  const limited = Object.keys(filters).length > 0 ? list.whileFiltered?.(filters).sorts : undefined;
  return limited ?? list.columns.filter(({ sortBy }) => sortBy).map(({ key }) => key);
}

export const readFilters = (
  filters: readonly Filter[],
  parameters: URLSearchParams,
  when: Today,
): FilterValues =>
  Object.fromEntries(
    filters.flatMap(({ key, conditions }) => {
      const value = parameters.get(key);
      return value && !isTyped(value) && conditions(value, when).length > 0 ? [[key, value] as const] : [];
    }),
  );

export const conditionsOf = (filters: readonly Filter[], values: FilterValues, when: Today): Condition[] =>
  filters.flatMap(({ key, conditions }) => (values[key] ? conditions(values[key], when) : []));

/** The route has checked `page` and `open`. Anything else that the list lacks, as in an old link, is ignored. */
export function readAddress<Name extends ListName>(
  list: ListDefinition<Name>,
  search: string,
  when: Today,
): ListAddress {
  const parameters = new URLSearchParams(search);
  const read = (name: string): string | undefined => parameters.get(name) ?? undefined;
  const filters = readFilters(list.filters, parameters, when);
  const sort = read('sort') ?? '';
  const views = [TABLE_VIEW, list.Card && CARDS_VIEW, ...(list.views ?? []).map(({ key }) => key)];
  const seed = read('new');
  return {
    page: Number(read('page') ?? 1),
    sort: sortsOffered(list, filters).includes(fieldOf(sort))
      ? { key: fieldOf(sort), descending: isDescending(sort) }
      : list.defaultSort,
    tab: list.tabs.values.find((value) => value === read(list.tabs.field)),
    filters,
    view: views.find((view) => view === read('view')) ?? TABLE_VIEW,
    open: read('open'),
    show: read('show'),
    creating: seed && (ID_PATTERN.test(seed) ? seed : ''),
  };
}

export function linkTo<Name extends ListName>(list: ListDefinition<Name>, address: ListAddress): string {
  const { page, sort, tab, filters, view, open, show, creating } = address;
  return listLink(list.collection, {
    [list.tabs.field]: tab,
    ...filters,
    sort: sortText(sort) === sortText(list.defaultSort) ? undefined : sortText(sort),
    view: view === TABLE_VIEW ? undefined : view,
    page: page === 1 ? undefined : page,
    open,
    show: open && show,
    new: creating === '' ? 1 : creating,
  });
}

/** `found` narrows the list to the people whom a search found. */
export function queryAt<Name extends ListName>(
  list: ListDefinition<Name>,
  { page, sort, tab, filters }: ListAddress,
  when: Today,
  found?: Condition,
): Query<Name> {
  const ascending = list.columns.find(({ key }) => key === sort.key)?.sortBy ?? [];
  const filtered = conditionsOf(list.filters, filters, when);
  const counted =
    filtered.length > 0
      ? (list.whileFiltered?.(filters).counted ?? true)
      : tab !== undefined && !list.tabs.total;
  return {
    collection: list.collection,
    where: [...(tab ? [is(list.tabs.field, tab)] : []), ...filtered, ...(found ? [found] : [])],
    sort: ascending.map((key) =>
      sortText({ key: fieldOf(key), descending: isDescending(key) !== sort.descending }),
    ),
    page,
    counted: counted && found === undefined,
  };
}
