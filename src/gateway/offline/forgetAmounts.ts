import type { UnknownAction } from '@reduxjs/toolkit';
import { mergeMap, type Observable } from 'rxjs';
import { MONEY_READERS } from '@/domain/account';
import { definitionOf } from '@/domain/collections';
import { type StateSource, watch } from '@/gateway/watch';
import { draftChanged } from '@/store/drafts';
import { selectMay } from '@/store/selectors';

/** A draft's key starts with its collection, except for that of an alert rule. A scene's targets can be amounts. */
function holdsAmounts(key: string): boolean {
  if (key === 'alertRule' || key.startsWith('scenes/')) return true;
  const definition = definitionOf(key.split('/')[0] ?? '');
  return definition?.area === 'money' || definition?.amounts !== undefined;
}

/** A form's draft holds the row as it was shown, so someone who has become a viewer loses those with amounts. */
export const forgetAmounts = (store: StateSource): Observable<UnknownAction> =>
  watch(store, ({ drafts }) => drafts).pipe(
    mergeMap((drafts) =>
      selectMay(store.getState(), MONEY_READERS) ? [] : Object.keys(drafts).filter(holdsAmounts),
    ),
    mergeMap(async (key) => draftChanged({ key, value: undefined })),
  );
