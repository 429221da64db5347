import { type AuthRecord, BaseAuthStore, LocalAuthStore } from 'pocketbase';
import { AUTH } from '@/protocol/constants';

/** Stores `{token, model}`. Today's SDK reads that too, but would write `{token, record}`. */
export class DeviceAuthStore extends LocalAuthStore {
  constructor() {
    super(AUTH.storageKey);
  }

  override save(token: string, model?: AuthRecord): void {
    localStorage.setItem(AUTH.storageKey, JSON.stringify({ token, model }));
    BaseAuthStore.prototype.save.call(this, token, model);
  }
}
