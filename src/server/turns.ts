import { SECOND_MS } from '@/domain/time';
import type { App } from './pocketbase';

/** True for the first `perSecond` calls with this key in each second of the clock. */
export function takeTurn(app: App, key: string, perSecond: number): boolean {
  const store = app.store();
  const first = Math.floor(Date.now() / SECOND_MS) * perSecond;
  const turn = Math.max(Number(store.get(key)), first);
  if (turn >= first + perSecond) return false;
  store.set(key, turn + 1);
  return true;
}
