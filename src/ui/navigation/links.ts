import type { Id } from '@/domain/ids';

export type ListName = 'profiles' | 'customers' | 'suggestions' | 'swipes' | 'matches';

/** `page`, `sort`, `open` and filters by field. Ids and choices only: a URL never holds a name or a contact. */
export type ListParameters = Record<string, string | number | undefined>;

export function pageLink(path: string, parameters: ListParameters): string {
  const given = Object.entries(parameters).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return `${path}${given.length > 0 ? `?${new URLSearchParams(given)}` : ''}`;
}

export const listLink = (list: ListName, parameters: ListParameters = {}): string =>
  pageLink(`/library/${list}`, parameters);

export const recordLink = (list: ListName, id: Id): string => listLink(list, { open: id });

export const personLink = (id: Id, tab?: string): string => `/person?id=${id}${tab ? `&show=${tab}` : ''}`;

export const interviewLink = (id: Id): string => `/interview?id=${id}`;

/** One customer's candidates, with one of them beside the customer. */
export const workbenchLink = (customer: Id, candidate?: Id, filters: ListParameters = {}): string =>
  listLink('suggestions', { for: customer, with: candidate, ...filters });

export const deckLink = (profile: Id): string => `/deck?profile=${profile}`;

export const eveningLink = (id: Id, tab = ''): string => `/evenings?open=${id}${tab && `&show=${tab}`}`;

export const RETURN_PARAMETER = 'next';

export const loginLink = (returnTo: string): string =>
  returnTo === '/' ? '/login' : `/login?${new URLSearchParams({ [RETURN_PARAMETER]: returnTo })}`;
