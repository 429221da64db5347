import { type ComponentType, useLayoutEffect, useRef, useState } from 'react';
import { usePathname, useSearch } from 'wouter/use-browser-location';
import { ROUTES } from '@/app/routes';
import { isChunkError, reloadOnce } from '@/device/reload';
import { useAppSelector } from '@/store/hooks';
import { selectAccount } from '@/store/selectors';
import { navigate } from '@/ui/navigation/navigate';
import { resolve } from './resolve';
import { type Address, type LayoutName, type PageError, type Route, serverError } from './route';

/** For this long, the last page stays while the next one's code loads. */
const LAZY_DELAY_MS = 200;

/** With neither a page nor an error, it stands in for a page that is slow to load. */
export interface View extends Address {
  layout: LayoutName;
  Page?: ComponentType;
  error?: PageError;
}

const loadedPages = new Map<Route, ComponentType>();

/** Follows the browser's address and the account. Only what the guards let through becomes the view. */
export function useView(): { view: View | null; loading: boolean } {
  const [path, search] = [usePathname(), useSearch()];
  const account = useAppSelector(selectAccount);
  const isWall = useAppSelector((state) => state.appState.isWall);
  const handedTo = useAppSelector((state) => state.appState.handOver?.profile);
  const [view, setView] = useState<View | null>(null);
  const [loading, setLoading] = useState(false);
  const lastAllowed = useRef<string>(null);

  useLayoutEffect(() => {
    const outcome = resolve(
      ROUTES,
      { path, search },
      { account, isWall, handedTo, initial: lastAllowed.current === null },
    );
    if (outcome.kind === 'redirect') return navigate(outcome.to, { replace: true });
    if (outcome.kind === 'cancelled') return navigate(lastAllowed.current ?? '/', { replace: true });
    lastAllowed.current = path + search;

    const frame = { path, search, layout: outcome.layout };
    const show = (content: Pick<View, 'Page' | 'error'>): void => {
      setView({ ...frame, ...content });
      setLoading(false);
    };
    if (outcome.kind === 'error') return show({ error: outcome.error });
    const { route } = outcome;
    if (loadedPages.has(route)) return show({ Page: loadedPages.get(route) });

    let wanted = true;
    const slow = setTimeout(() => setView(frame), LAZY_DELAY_MS);
    setLoading(true);
    route
      .load()
      .finally(() => clearTimeout(slow))
      .then(({ default: Page }) => {
        loadedPages.set(route, Page);
        if (wanted) show({ Page });
      })
      .catch((error: unknown) => {
        if (wanted && !(isChunkError(error) && reloadOnce())) show({ error: serverError(error) });
      });
    return () => {
      wanted = false;
      clearTimeout(slow);
    };
  }, [path, search, account, isWall, handedTo]);

  return { view, loading };
}
