import { exhaustMap, filter, first, map, merge, repeat, share, skip, switchMap, tap, timer } from 'rxjs';
import { installability } from '@/device/installPrompt';
import { reloadOnce } from '@/device/reload';
import { followServiceWorker, letUpdateTakeOver, lookForUpdate } from '@/device/serviceWorker';
import { visibility } from '@/device/tabs';
import { buildMeta, newerBuilds } from '@/gateway/builds';
import { watch } from '@/gateway/watch';
import { SHELL } from '@/protocol/builds';
import { RELOAD_GUARD_MS } from '@/protocol/constants';
import { deviceChanged } from '@/store/device';
import type { RootState } from '@/store/state';
import type { AppStore } from '@/store/store';

/** A display has neither drafts nor work under way, so it reloads at once. */
const losesNothing = ({ device }: RootState): boolean => device.drafts === 'stored' && device.busy === 0;

/** Keeps the app installed for offline use, and moves to each new version as soon as that loses nothing. */
export function stayCurrent(store: AppStore): void {
  const ours = document.querySelector<HTMLMetaElement>(`meta[name=${SHELL.buildTag}]`)?.content;
  // A development build has no id, and its dev server does the reloading.
  if (!ours) return;
  const report = (change: Parameters<typeof deviceChanged>[0]): void =>
    void store.dispatch(deviceChanged(change));

  const worker = followServiceWorker().pipe(
    tap((news) => report({ shell: news === 'replaced' ? 'need-refresh' : news })),
    share(),
  );

  const inForeground = visibility().pipe(skip(1), filter(Boolean));
  // A deploy restarts the server, so coming back is when a new version is most likely.
  const reconnected = watch(store, (state) => state.connection.state === 'connected').pipe(
    filter(Boolean),
    skip(1),
  );
  const newerWithoutWorker = newerBuilds(ours, merge(inForeground, reconnected)).pipe(
    tap(() => void lookForUpdate()),
    filter(() => ['unavailable', 'interrupted'].includes(store.getState().device.shell)),
  );

  const safeMoment = watch(store, losesNothing).pipe(first(Boolean));
  // Inside the guard's ten seconds a reload is refused, and is then tried again after them.
  const reloadSafely = safeMoment.pipe(
    map(reloadOnce),
    repeat({ delay: () => timer(RELOAD_GUARD_MS) }),
    first(Boolean),
  );

  merge(
    worker.pipe(
      filter((news) => news === 'need-refresh'),
      switchMap(() => safeMoment),
      tap(() => void letUpdateTakeOver()),
    ),
    merge(worker.pipe(filter((news) => news === 'replaced')), newerWithoutWorker).pipe(
      exhaustMap(() => reloadSafely),
    ),
    buildMeta(ours).pipe(tap(({ timestamp }) => report({ builtAt: timestamp }))),
    installability().pipe(tap((installable) => report({ installable }))),
  ).subscribe();
}
