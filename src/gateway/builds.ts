import {
  catchError,
  EMPTY,
  exhaustMap,
  filter,
  interval,
  merge,
  type Observable,
  switchMap,
  timer,
} from 'rxjs';
import { fromFetch } from 'rxjs/fetch';
import { type BuildInfo, SHELL } from '@/protocol/builds';

const fetchBuild = (path: string): Observable<BuildInfo> =>
  fromFetch(path, { cache: 'no-store', selector: (reply) => reply.json() as Promise<BuildInfo> }).pipe(
    filter((build) => typeof build.id === 'string'),
    catchError(() => EMPTY),
  );

/** Emits when the server has another build than `ours`. It asks every hour and at each of `occasions`. */
export const newerBuilds = (ours: string, occasions: Observable<unknown>): Observable<BuildInfo> =>
  merge(interval(SHELL.checkEveryMs), occasions).pipe(
    switchMap(() => fetchBuild(SHELL.latestBuild)),
    filter(({ id }) => id !== ours),
  );

interface NetworkHints {
  connection?: { effectiveType?: string; saveData?: boolean };
}

function isVerySlow(): boolean {
  const { effectiveType = '', saveData = false } = (navigator as NetworkHints).connection ?? {};
  return saveData || effectiveType.endsWith('2g');
}

/** What the server says about our own build, once the start is over. */
export const buildMeta = (ours: string): Observable<BuildInfo> =>
  timer(SHELL.metaDelayMs).pipe(exhaustMap(() => (isVerySlow() ? EMPTY : fetchBuild(SHELL.buildMeta(ours)))));
