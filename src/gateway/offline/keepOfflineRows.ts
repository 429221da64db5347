import type { UnknownAction } from '@reduxjs/toolkit';
import {
  auditTime,
  catchError,
  concatMap,
  connect,
  defer,
  distinctUntilChanged,
  EMPTY,
  filter,
  from,
  ignoreElements,
  map,
  merge,
  mergeMap,
  type Observable,
  pairwise,
  retry,
  scan,
  startWith,
  switchMap,
  timer,
} from 'rxjs';
import { keepOnlyFiles, writeFile } from '@/device/copyStorage';
import { type Failure, isOutage } from '@/domain/failure';
import { fileKey, type FileRef } from '@/domain/file';
import type { Id } from '@/domain/ids';
import type { Query } from '@/domain/query';
import { sameValue } from '@/domain/values';
import { type StateSource, watch } from '@/gateway/watch';
import { selectOfflineRows } from '@/store/offlineRows';
import { windowClosed, windowKey, windowOpened } from '@/store/windows';

const REPACK_GAP_MS = 500;
const PHOTO_RETRY_MS = 5000;

const distinct = (queries: Query[]): Query[] => [
  ...new Map(queries.map((query) => [windowKey(query), query])).values(),
];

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
        retry({ delay: (failure: Failure) => (isOutage(failure) ? timer(PHOTO_RETRY_MS) : EMPTY) }),
        concatMap((photo) => writeFile(key, photo)),
        catchError(() => EMPTY),
      );
    return from(keepOnlyFiles([...byKey.keys()]).catch(() => [])).pipe(
      mergeMap((missing) => missing),
      concatMap(fetchAndStore),
      ignoreElements(),
    );
  }

  const restored = Object.values(store.getState().windows)
    .map(({ query }) => query)
    .filter(({ background }) => background);

  return watch(store, (state) => state).pipe(
    auditTime(REPACK_GAP_MS),
    map(() => selectOfflineRows(store.getState(), matchmaker)),
    connect((wanted) =>
      merge(
        wanted.pipe(
          // The network may go at any moment, so old rows are let go only once the new ones are all there.
          scan((held, { queries, photos }) => (photos ? queries : distinct([...held, ...queries])), restored),
          startWith([], restored),
          pairwise(),
          mergeMap(windowChanges),
        ),
        wanted.pipe(
          map(({ photos }) => photos),
          filter(Boolean),
          distinctUntilChanged<FileRef[]>(sameValue),
          switchMap(storePhotos),
        ),
      ),
    ),
  );
}
