import { RELOAD_GUARD_MS } from '@/protocol/constants';

const GUARD_KEY = 'matchdeck-reload-until';

/** A script or stylesheet of the app did not load, most often because a newer build has replaced it. */
export const isChunkError = (error: unknown): boolean =>
  error instanceof Error && error.name === 'ChunkLoadError';

/** Loads the app afresh at the current address, unless this tab has just done so. Tells whether it will. */
export function reloadOnce(): boolean {
  if (Date.now() < Number(sessionStorage.getItem(GUARD_KEY))) return false;
  sessionStorage.setItem(GUARD_KEY, String(Date.now() + RELOAD_GUARD_MS));
  location.reload();
  return true;
}
