import type PocketBase from 'pocketbase';
import { orFailure } from '@/gateway/client';
import type { Session } from '@/gateway/session';
import type { Gateway, Ports } from '@/store/ports';
import { Accounts } from './accounts';

type Methods = Record<string, (argument: unknown) => Promise<unknown>>;

export function openPorts(client: PocketBase, session: Session): Gateway['callPort'] {
  const accounts = new Accounts(client, session);
  let admin: Ports['admin'] | undefined;
  const ports: { [Name in keyof Ports]: () => Promise<Ports[Name]> } = {
    accounts: async () => accounts,
    // Few need this code, so it is loaded when first asked for.
    admin: () => import('./admin').then(({ Admin }) => (admin ??= new Admin(client))),
  };
  return (port, name, argument) =>
    orFailure(ports[port]().then((methods) => (methods as unknown as Methods)[name]?.(argument)));
}
