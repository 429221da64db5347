import { type Role, roleOf } from '@/domain/account';
import type { Id } from '@/domain/ids';
import type { Callers } from '@/protocol/endpoint';
import type { RequestEvent, StoredRecord } from './pocketbase';
import { refuse } from './refusals';

export interface Caller {
  /** Empty for a guest. */
  id: Id;
  role: Role | 'guest';
}

/** The server acting by itself. Its events name no actor. */
export const SERVER: Caller = { id: '', role: 'admin' };

export const GUEST: Caller = { id: '', role: 'guest' };

export function callerOf(auth: StoredRecord | null): Caller {
  if (!auth || auth.getBool('disabled')) return GUEST;
  return { id: auth.id, role: roleOf(auth.collection().name, auth.getString('role')) };
}

export const hasRole = ({ role }: Caller, roles: readonly Role[]): boolean =>
  role !== 'guest' && roles.includes(role);

export const tokenOf = ({ request }: RequestEvent): string =>
  request.header.get('Authorization').replace(/^Bearer /, '');

function isDeadToken(event: RequestEvent): boolean {
  try {
    return callerOf(event.app.findAuthRecordByToken(tokenOf(event), 'auth')).role === 'guest';
  } catch (error) {
    return !String(error).includes('deadline exceeded');
  }
}

/** A 401 signs a device out, but PocketBase also takes for a guest someone whom it was too busy to look up. */
export const refuseGuest = (event: RequestEvent): never =>
  isDeadToken(event) ? refuse(401, 'Sign in to continue.') : refuse(503, 'The server is busy. Try again.');

export function authorise(event: RequestEvent, roles: Callers): Caller {
  const caller = callerOf(event.auth);
  if (roles === 'anyone' || hasRole(caller, roles)) return caller;
  return caller.role === 'guest' ? refuseGuest(event) : refuse(403, 'Your role does not allow this.');
}
