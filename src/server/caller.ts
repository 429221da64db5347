import { type Role, roleOf } from '@/domain/account';
import type { Id } from '@/domain/ids';
import type { Route } from './module';
import type { RequestEvent, StoredRecord } from './pocketbase';
import { refuse } from './refusals';

export interface Caller {
  /** Empty for a guest. */
  id: Id;
  role: Role | 'guest';
}

export const SIGN_IN_NEEDED = 'Sign in to continue.';

export function callerOf(auth: StoredRecord | null): Caller {
  if (!auth || auth.getBool('disabled')) return { id: '', role: 'guest' };
  return { id: auth.id, role: roleOf(auth.collection().name, auth.getString('role')) };
}

export const hasRole = ({ role }: Caller, roles: readonly Role[]): boolean =>
  role !== 'guest' && roles.includes(role);

export function authorise(event: RequestEvent, roles: Route['roles']): Caller {
  const caller = callerOf(event.auth);
  if (roles === 'anyone' || hasRole(caller, roles)) return caller;
  return caller.role === 'guest'
    ? refuse(401, SIGN_IN_NEEDED)
    : refuse(403, 'Your role does not allow this.');
}
