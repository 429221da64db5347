import { randomBytes } from 'node:crypto';
import { Command, Option } from 'commander';
import { DemoClock } from '@/cli/demo/clock';
import { openDemoFolder } from '@/cli/demo/folder';
import { abortOnInterruption } from '@/cli/interruption';
import { DEFAULT_HOST, DEFAULT_PORT, numberFrom } from '@/cli/options';
import { clearInterruptedRestore } from '@/cli/restore/prepare';
import { freeAddress, secureAddress } from '@/cli/serve/address';
import { findPocketBase, usualSources } from '@/cli/serve/binary';
import { claimDataFolder, resolveDataFolder } from '@/cli/serve/dataFolder';
import { describeSignIn, firstSignIn, firstTimeZone } from '@/cli/serve/firstStart';
import { becomesHealthy, runPocketBase } from '@/cli/serve/pocketBase';
import { SENDER_KEY } from '@/protocol/sender';
import { ENV } from '@/protocol/startup';
import { startSender } from '@/sender/sender';

interface ServeOptions {
  port: number;
  host: string;
  data?: string;
  demo?: boolean;
  origins?: string;
  domain?: string;
  httpsPort: number;
}

async function serve(options: ServeOptions): Promise<void> {
  const dataFolder = resolveDataFolder(options.data ?? (options.demo ? 'matchdeck-demo' : 'matchdeck-data'));
  const timeZone = firstTimeZone();
  const offered = firstSignIn();
  const address = await freeAddress(options.host, options.port);
  const secure = options.domain
    ? await secureAddress(options.domain, options.host, options.httpsPort)
    : undefined;
  const { url } = secure ?? address;
  const binary = await findPocketBase(usualSources());
  await claimDataFolder(dataFolder);
  clearInterruptedRestore(dataFolder);
  const demo = options.demo ? openDemoFolder(dataFolder, offered) : undefined;
  const clock = demo && new DemoClock(demo);
  const owner = demo?.signIn ?? offered;

  const stop = abortOnInterruption();
  const key = randomBytes(32).toString('hex');
  const wakeSender = startSender(
    { url: secure?.localUrl ?? address.url, domain: secure?.domain, key },
    stop.signal,
  );
  const server = runPocketBase({
    binary,
    dataFolder,
    address,
    secure,
    origins: options.origins ?? url,
    env: {
      [ENV.email]: owner.email,
      [ENV.password]: owner.password,
      [ENV.timeZone]: timeZone,
      [ENV.servedAt]: url,
      [SENDER_KEY.variable]: key,
      ...(clock && { [ENV.sample]: '1', [ENV.clockFile]: clock.file }),
    },
    onFirstAccounts() {
      const once = owner.generated ? ' Keep the password: it is shown only now.' : '';
      if (!demo) console.log(`Created the owner and the admin.${once}\n${describeSignIn(owner)}`);
    },
    onSenderNeeded: wakeSender,
    signal: stop.signal,
  });

  async function open(): Promise<void> {
    if (!(await becomesHealthy(address.url, stop.signal))) return;
    const running = `Matchdeck is running at ${url}\n  Data:     ${dataFolder}`;
    if (!demo || !clock) return console.log(running);
    const { runDemo } = await import('@/cli/demo/simulation');
    await runDemo(address.url, demo, clock, stop.signal, () =>
      console.log(`${running}\n${describeSignIn(owner)}\nEveryone in this agency is a sample.`),
    );
  }

  // Stopping the server fails whatever request the demo had under way, which is no news.
  const opening = open().catch((error: unknown) => {
    if (!stop.signal.aborted) throw error;
  });
  await Promise.all([server, opening]).finally(() => stop.abort());
}

export const serveCommand = (): Command =>
  new Command('serve')
    .description('run the app and its API on one port')
    .option('--port <port>', '0 takes any free port', numberFrom(0, 65_535, 'whole number'), DEFAULT_PORT)
    .option('--host <host>', 'the address to listen on', DEFAULT_HOST)
    .option('--data <folder>', 'where the data lives (default: ./matchdeck-data, or ./matchdeck-demo)')
    .option('--demo', 'fill the folder with a sample agency, and keep it busy')
    .option('--origins <list>', "origins that may call the API, comma-separated (default: the app's own)")
    .addOption(
      new Option('--domain <name>', 'serve HTTPS at this public name, with a certificate from Let’s Encrypt')
        .implies({ host: '0.0.0.0', port: 80 })
        .conflicts('demo'),
    )
    .option('--https-port <port>', 'with --domain', numberFrom(0, 65_535, 'whole number'), 443)
    .action(serve);
