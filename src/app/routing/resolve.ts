import { type Account, STAFF } from '@/domain/account';
import type { Id } from '@/domain/ids';
import { MESSAGES } from '@/protocol/messages';
import { deckLink } from '@/ui/navigation/links';
import {
  type Address,
  type Guard,
  type LayoutName,
  mayOpen,
  type PageError,
  type Route,
  serverError,
} from './route';

export type Outcome =
  | { kind: 'page'; route: Route; layout: LayoutName }
  | { kind: 'error'; error: PageError; layout: LayoutName }
  | { kind: 'redirect'; to: string }
  | { kind: 'cancelled' };

interface Visit {
  account: Account | null;
  /** No page has been shown yet, so there is none to stay on. */
  initial: boolean;
  isWall?: boolean;
  /** The profile of the customer who is holding this device. */
  handedTo?: Id;
}

function ask(guard: Guard | undefined, to: Address, { account, isWall }: Visit): ReturnType<Guard> {
  try {
    return guard?.(to, account, isWall) ?? true;
  } catch (error) {
    return new Error(serverError(error).statusMessage);
  }
}

/** Decides what a navigation leads to, before anything of the page is loaded. */
export function resolve(routes: Partial<Record<string, Route>>, to: Address, visit: Visit): Outcome {
  const { account, initial } = visit;
  const isStaff = account !== null && STAFF.includes(account.role);
  const fail = (error: PageError): Outcome => ({
    kind: 'error',
    error,
    layout: isStaff ? 'default' : 'empty',
  });
  const refuse = (): Outcome =>
    fail({ status: 404, statusMessage: MESSAGES.routeRefused(to.path + to.search) });

  const onlyPage = isStaff && visit.handedTo && deckLink(visit.handedTo);
  if (onlyPage && to.path + to.search !== onlyPage) return { kind: 'redirect', to: onlyPage };

  const bare = to.path.replace(/(.)\/$/, '$1');
  const route = routes[bare];
  if (!route) return fail({ status: 404, statusMessage: MESSAGES.routeUnknown(to.path) });
  if (bare !== to.path) return { kind: 'redirect', to: bare + to.search };
  if (route.validate?.(new URLSearchParams(to.search)) === false) return refuse();

  const verdict = ask(route.guard, to, visit);
  if (typeof verdict === 'string') return { kind: 'redirect', to: verdict };
  if (verdict !== true && initial) return refuse();
  if (verdict === false) return { kind: 'cancelled' };
  if (verdict !== true) return fail(serverError(verdict));

  if (!mayOpen(route, account)) return fail({ status: 403, statusMessage: 'Access denied' });
  const keepsLayout = isStaff || (route.forGuests && account?.role !== 'display');
  return { kind: 'page', route, layout: keepsLayout ? route.layout : 'empty' };
}
