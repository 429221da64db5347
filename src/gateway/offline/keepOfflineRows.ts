import type { UnknownAction } from '@reduxjs/toolkit';
import {
  auditTime,
  catchError,
  concatMap,
  connect,
  defer,
  distinctUntilChanged,
  EMPTY,
  from,
  ignoreElements,
  map,
  merge,
  mergeMap,
  type Observable,
  pairwise,
  startWith,
  switchMap,
} from 'rxjs';
import { keepOnlyFiles, writeFile } from '@/device/copyStorage';
import { fileKey, type FileRef } from '@/domain/file';
import type { Id } from '@/domain/ids';
import type { Query } from '@/domain/query';
import { sameValue } from '@/domain/values';
import { type StateSource, watch } from '@/gateway/watch';
import { selectOfflineRows } from '@/store/offlineRows';
import { windowClosed, windowKey, windowOpened } from '@/store/windows';

const REPACK_GAP_MS = 500;

function windowChanges([before, after]: [Query[], Query[]]): UnknownAction[] {
  const [had, wants] = [new Set(before.map(windowKey)), new Set(after.map(windowKey))];
  return [
    ...after.filter((query) => !had.has(windowKey(query))).map((query) => windowOpened(query)),
    ...[...had].filter((key) => !wants.has(key)).map((key) => windowClosed(key)),
  ];
}

/** Holds windows open on the rows that a tablet keeps, so that they are in the offline copy, and stores their photos. */
export function keepOfflineRows(
  matchmaker: Id,
  store: StateSource,
  download: (file: FileRef) => Promise<Blob>,
): Observable<UnknownAction> {
  function storePhotos(photos: readonly FileRef[]): Observable<never> {
    const byKey = new Map(photos.map((photo) => [fileKey(photo), photo]));
    const fetchAndStore = (key: string): Observable<unknown> =>
      defer(() => download(byKey.get(key) as FileRef)).pipe(
        concatMap((photo) => writeFile(key, photo)),
        // Tried again when the connection returns.
        catchError(() => EMPTY),
      );
    return from(keepOnlyFiles([...byKey.keys()]).catch(() => [])).pipe(
      mergeMap((missing) => missing),
      concatMap(fetchAndStore),
      ignoreElements(),
    );
  }

  return watch(store, (state) => state).pipe(
    auditTime(REPACK_GAP_MS),
    map(() => store.getState()),
    map((state) => ({
      ...selectOfflineRows(state, matchmaker),
      online: state.connection.state === 'connected',
    })),
    connect((wanted) =>
      merge(
        wanted.pipe(
          map(({ queries }) => queries),
          startWith([]),
          pairwise(),
          mergeMap(windowChanges),
        ),
        wanted.pipe(
          map(({ photos, online }) => (online ? photos : undefined)),
          distinctUntilChanged<FileRef[] | undefined>(sameValue),
          switchMap((photos) => (photos ? storePhotos(photos) : EMPTY)),
        ),
      ),
    ),
  );
}
