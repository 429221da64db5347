import { Command } from 'commander';
import { credentialsFromEnvironment, signIn } from '@/cli/client/session';
import { CommandError } from '@/cli/commandError';
import { urlOption } from '@/cli/options';
import { audit } from '@/cli/verify/audit';
import { OWNERS } from '@/domain/account';

const DIFFERENCES_SHOWN = 20;

async function verify({ url }: { url: string }): Promise<void> {
  const { client } = await signIn(url, credentialsFromEnvironment(), OWNERS);
  const { events, rows, differences } = await audit(client);
  if (differences.length === 0)
    return console.log(`Verified: ${events} events replay to all ${rows} rows and every counter.`);
  for (const difference of differences.slice(0, DIFFERENCES_SHOWN)) console.log(difference);
  throw new CommandError(`The database does not agree with its log: ${differences.length} difference(s).`);
}

export const verifyCommand = (): Command =>
  new Command('verify')
    .description(
      'check that the log replays to every table and counter, and that balances, verdicts and suggestions add up',
    )
    .addOption(urlOption())
    .action(verify);
