import { randomUUID } from 'node:crypto';
import type PocketBase from 'pocketbase';
import { readAll } from '@/cli/client/records';
import { connect } from '@/cli/client/session';
import { sampleEmail } from '@/cli/sample/person';
import { Random } from '@/cli/sample/random';
import { EDITORS } from '@/domain/account';
import type { Id } from '@/domain/ids';
import type { Team } from './world';

const MATCHMAKERS = ['Helena', 'Jasper', 'Leyla', 'Marius', 'Nadia', 'Yuki'];

const ids = new Random('matchmakers');

const ACCOUNTS = [
  ...MATCHMAKERS.map((name) => ({ id: ids.id(), name: `${name} Sample`, role: 'matchmaker' })),
  { id: ids.id(), name: 'Sample app', role: 'integration' },
];

/** Nobody keeps these passwords: each start sets new ones. Accounts that a visitor has removed stay away. */
export async function gatherTeam(owner: PocketBase, isNew: boolean): Promise<Team> {
  const users = owner.collection<{ email: string }>('users');
  const stored = await readAll(owner, 'users', ['role', 'disabled']);
  async function enter(account: (typeof ACCOUNTS)[number]): Promise<[Id, PocketBase][]> {
    const known = stored.find(({ id }) => id === account.id);
    if (known ? known.disabled || known.role !== account.role : !isNew) return [];
    const password = randomUUID();
    const secret = { password, passwordConfirm: password };
    const { email } = await (known
      ? users.update(account.id, secret)
      : users.create({ ...account, ...secret, email: sampleEmail(account.name) }));
    return [[account.id, await connect(owner.baseURL, { email, password }, [...EDITORS, 'integration'])]];
  }
  const colleagues = new Map((await Promise.all(ACCOUNTS.map(enter))).flat());
  const appId = ACCOUNTS.at(-1)?.id ?? '';
  const app = colleagues.get(appId) ?? owner;
  colleagues.delete(appId);
  return { owner, app, colleagues, ids: ACCOUNTS.map(({ id }) => id) };
}
