import { distinctUntilChanged, switchMap } from 'rxjs';
import { keepAwake, keepAwakeInFullScreen } from '@/device/wakeLock';
import { watch } from '@/gateway/watch';
import { deviceChanged } from '@/store/device';
import type { AppStore } from '@/store/store';

/** Nobody touches a wall, nor a cockpit in full screen, so neither may go to sleep. */
export function stayAwake(store: AppStore): void {
  watch(store, (state) => state.appState.isWall)
    .pipe(
      switchMap((isWall) => (isWall ? keepAwake() : keepAwakeInFullScreen())),
      distinctUntilChanged(),
    )
    .subscribe((needsTap) => store.dispatch(deviceChanged({ needsTap })));
}
