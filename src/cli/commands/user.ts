import { Command, Option } from 'commander';
import { signInAsAdmin } from '@/cli/client/admin';
import { credentialsFromEnvironment, signIn } from '@/cli/client/session';
import { CommandError } from '@/cli/commandError';
import { claimAgencyFolder, dataOption, maintain } from '@/cli/maintenance/maintain';
import { urlOption } from '@/cli/options';
import { describeSignIn, isEmail, madeUpPassword } from '@/cli/serve/firstStart';
import { OWNERS, type User, USER_ROLES } from '@/domain/account';

interface UserOptions {
  url: string;
  data?: string;
  name?: string;
  role?: string;
  admin?: boolean;
}

async function admitOnServer(email: string, password: string, options: UserOptions): Promise<void> {
  const { url, name, role, admin } = options;
  const accounts = admin
    ? (await signInAsAdmin(url)).collection<User>('_superusers')
    : (await signIn(url, credentialsFromEnvironment(), OWNERS)).client.collection<User>('users');
  // Not by a filter, which would put the address into the request log.
  const known = (await accounts.getFullList()).find(
    (one) => one.email?.toLowerCase() === email.toLowerCase(),
  );
  const values = { password, passwordConfirm: password, name, disabled: false, verified: true };
  // The server asks for it when the account is the one that is signed in.
  const oldPassword = credentialsFromEnvironment().password;
  if (known) await accounts.update(known.id, { ...values, role, oldPassword });
  else await accounts.create({ ...values, email, role: role ?? 'matchmaker' });
}

async function user(email: string, options: UserOptions): Promise<void> {
  if (!isEmail(email))
    throw new CommandError(`${email} is not an email address. Give the one to sign in with.`);
  const { data, name, role, admin } = options;
  const password = madeUpPassword();
  if (!data) await admitOnServer(email, password, options);
  else
    await maintain(await claimAgencyFolder(data), {
      kind: admin ? 'admin' : 'user',
      email,
      password,
      name,
      role,
    });
  console.log(`The ${admin ? 'admin' : 'account'} can sign in. Keep the password: it is shown only now.`);
  console.log(describeSignIn({ email, password, generated: true }));
}

export const userCommand = (): Command =>
  new Command('user')
    .description('add an account, or enable one and give it a new password')
    .argument('<email>')
    .option('--name <name>')
    .addOption(new Option('--role <role>', 'a new account is a matchmaker by default').choices(USER_ROLES))
    .addOption(
      new Option('--admin', 'an admin of the server, not a member of staff').conflicts(['name', 'role']),
    )
    .addOption(urlOption())
    .addOption(dataOption())
    .action(user);
