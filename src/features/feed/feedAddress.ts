import { EVENT_TYPE_PATTERN, type EventFilter } from '@/domain/eventFilter';
import { ID_PATTERN } from '@/domain/ids';

const ID_PARAMETERS = ['person', 'actor', 'batch'] as const;

/** What is not an id or an event type, as in a mangled link, is ignored. */
export function readFilter(search: string): EventFilter {
  const parameters = new URLSearchParams(search);
  const ids = ID_PARAMETERS.map((name) => [name, parameters.get(name) ?? ''] as const);
  const types = (parameters.get('types') ?? '').split(',').filter((type) => EVENT_TYPE_PATTERN.test(type));
  return { ...Object.fromEntries(ids.filter(([, id]) => ID_PATTERN.test(id))), types };
}

export function feedLink(filter: EventFilter): string {
  const parts = [['types', filter.types?.join()], ...ID_PARAMETERS.map((name) => [name, filter[name]])];
  const query = parts.flatMap(([name, value]) => (value ? [`${name}=${value}`] : [])).join('&');
  return query ? `/livefeed?${query}` : '/livefeed';
}

export const isFiltered = (filter: EventFilter): boolean => feedLink(filter) !== feedLink({});
