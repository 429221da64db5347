import { type ComponentType, type PropsWithChildren, useLayoutEffect, useRef, useState } from 'react';
import { usePathname, useSearch } from 'wouter/use-browser-location';
import { ROUTES } from '@/app/routes';
import { OldBrowser } from '@/app/errors/OldBrowser';
import { canShowDesk, canShowForms } from '@/device/browser';
import { isChunkError, reloadOnce } from '@/device/reload';
import { useAppSelector } from '@/store/hooks';
import { selectAccount } from '@/store/selectors';
import { navigate } from '@/ui/navigation/navigate';
import { resolve } from './resolve';
import {
  type Address,
  type FrameProps,
  type LayoutName,
  type PageError,
  type Route,
  serverError,
} from './route';

/** For this long, the last page stays while the next one's code loads. */
const LAZY_DELAY_MS = 200;

/** With neither a page nor an error, it stands in for a page that is slow to load. */
export interface View extends Address {
  layout: LayoutName;
  /** Without one, the view is in the bare layout of a wall. */
  Frame?: ComponentType<FrameProps>;
  Toasts?: ComponentType<PropsWithChildren>;
  Page?: ComponentType;
  error?: PageError;
}

const loadedPages = new Map<Route, ComponentType>();
let deskFrame: ComponentType<FrameProps> | undefined;
let toasts: ComponentType<PropsWithChildren> | undefined;

async function loadPage(route: Route): Promise<void> {
  loadedPages.set(route, (await route.load()).default);
}

async function loadDeskFrame(): Promise<void> {
  deskFrame = (await import('@/app/layouts/DeskFrame')).default;
}

async function loadToasts(): Promise<void> {
  toasts = (await import('@/app/layouts/Toasts')).default;
}

/** Fetches the first page's code while the app starts. If that fails, `useView` tries again and reports it. */
export function preloadPage(path: string): void {
  const route = (ROUTES as Partial<Record<string, Route>>)[path];
  if (route && (route.forWalls || canShowDesk())) loadPage(route).catch(() => undefined);
}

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

    const { layout } = outcome;
    const route = outcome.kind === 'page' ? outcome.route : undefined;
    const atDesk = layout === 'default' || (route !== undefined && !route.forWalls);
    const hasToasts = layout === 'default' && route !== undefined && !route.forWalls;
    const framed = (): View => ({
      path,
      search,
      layout,
      ...(atDesk && { Frame: deskFrame, Toasts: toasts }),
    });
    const show = (content: Partial<View>): void => {
      setView({ ...framed(), ...content });
      setLoading(false);
    };
    const showOutcome = (): void =>
      show(outcome.kind === 'error' ? { error: outcome.error } : { Page: loadedPages.get(outcome.route) });
    const isNewEnough = layout === 'default' ? canShowDesk() : !atDesk || canShowForms();
    if (!isNewEnough) return show({ Frame: undefined, Toasts: undefined, Page: OldBrowser });

    const missing = [
      ...(route && !loadedPages.has(route) ? [loadPage(route)] : []),
      ...(atDesk && !deskFrame ? [loadDeskFrame()] : []),
      ...(hasToasts && !toasts ? [loadToasts()] : []),
    ];
    if (missing.length === 0) return showOutcome();

    let wanted = true;
    const slow = setTimeout(() => setView(framed()), LAZY_DELAY_MS);
    setLoading(true);
    // The frame is awaited even if the page fails, so that the error screen has the navigation.
    Promise.allSettled(missing)
      .then(() => Promise.all(missing))
      .finally(() => clearTimeout(slow))
      .then(() => wanted && showOutcome())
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
