import { SECOND_MS } from '@/domain/time';
import type { App } from './pocketbase';

/** True for the first `perSecond` calls with this key in each second of the clock. `perSecond` may vary. */
export function takeTurn(app: App, key: string, perSecond: number): boolean {
  const store = app.store();
  const second = Math.floor(Date.now() / SECOND_MS);
  const [lastSecond, takenThen = 0] = String(store.get(key)).split(' ').map(Number);
  const taken = lastSecond === second ? takenThen : 0;
  if (taken >= perSecond) return false;
  store.set(key, `${second} ${taken + 1}`);
  return true;
}
