import { Command } from 'commander';
import { abortOnInterruption } from '@/cli/interruption';
import { DEFAULT_HOST, DEFAULT_PORT, numberFrom } from '@/cli/options';
import { freeAddress } from '@/cli/serve/address';
import { findPocketBase, usualSources } from '@/cli/serve/binary';
import { claimDataFolder, resolveDataFolder } from '@/cli/serve/dataFolder';
import { describeSignIn, firstSignIn, firstTimeZone } from '@/cli/serve/firstStart';
import { becomesHealthy, runPocketBase } from '@/cli/serve/pocketBase';
import { ENV } from '@/protocol/startup';

interface ServeOptions {
  port: number;
  host: string;
  data?: string;
  demo?: boolean;
  origins?: string;
}

async function serve({ port, host, data, demo, origins }: ServeOptions): Promise<void> {
  const dataFolder = resolveDataFolder(data ?? (demo ? 'matchdeck-demo' : 'matchdeck-data'));
  const timeZone = firstTimeZone();
  const signIn = firstSignIn();
  const address = await freeAddress(host, port);
  const binary = await findPocketBase(usualSources());
  await claimDataFolder(dataFolder);

  const stop = abortOnInterruption();
  const server = runPocketBase({
    binary,
    dataFolder,
    address,
    origins: origins ?? address.url,
    env: { [ENV.email]: signIn.email, [ENV.password]: signIn.password, [ENV.timeZone]: timeZone },
    onFirstAccounts() {
      const once = signIn.generated ? ' Keep the password: it is shown only now.' : '';
      console.log(`Created the owner and the admin.${once}\n${describeSignIn(signIn)}`);
    },
    signal: stop.signal,
  });

  async function welcome(): Promise<void> {
    if (!(await becomesHealthy(address.url, stop.signal))) return;
    console.log(`Matchdeck is running at ${address.url}\n  Data: ${dataFolder}\n  Stop: Ctrl-C`);
  }

  await Promise.all([server, welcome()]).finally(() => stop.abort());
}

export const serveCommand = (): Command =>
  new Command('serve')
    .description('run the app and its API on one port')
    .option('--port <port>', '0 takes any free port', numberFrom(0, 65_535, 'whole number'), DEFAULT_PORT)
    .option('--host <host>', 'the address to listen on', DEFAULT_HOST)
    .option('--data <folder>', 'where the data lives (default: ./matchdeck-data, or ./matchdeck-demo)')
    .option('--origins <list>', "origins that may call the API, comma-separated (default: the app's own)")
    .action(serve);
