import { first } from 'rxjs';
import { askToKeepStorage } from '@/device/persistence';
import { EDITORS } from '@/domain/account';
import { watch } from '@/gateway/watch';
import { selectMay } from '@/store/selectors';
import type { AppStore } from '@/store/store';

/** Only for those who can have unsent work, since Firefox puts the question to the user. */
export function keepStorage(store: AppStore): void {
  watch(store, (state) => selectMay(state, EDITORS))
    .pipe(first(Boolean))
    .subscribe(() => void askToKeepStorage());
}
