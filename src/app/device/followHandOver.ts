import type { HandOver } from '@/domain/handOver';
import { sameValue } from '@/domain/values';
import { APP_STATE_KEY } from '@/protocol/constants';
import { appStateChanged } from '@/store/appState';
import type { AppStore } from '@/store/store';

/** A hand-over locks the device, not a tab: others follow, as does a page that Back brings out of the cache. */
export function followHandOver(store: AppStore): void {
  function follow(): void {
    const stored = JSON.parse(localStorage.getItem(APP_STATE_KEY) ?? '{}') as { handOver?: string };
    const handOver = stored.handOver ? (JSON.parse(stored.handOver) as HandOver) : undefined;
    if (!sameValue(handOver, store.getState().appState.handOver))
      store.dispatch(appStateChanged({ handOver }));
  }
  addEventListener('storage', ({ key }) => key === APP_STATE_KEY && follow());
  addEventListener('pageshow', ({ persisted }) => persisted && follow());
}
