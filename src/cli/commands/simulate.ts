import { Command } from 'commander';
import { credentialsFromEnvironment, signIn } from '@/cli/client/session';
import { CommandError } from '@/cli/commandError';
import { abortOnInterruption, pause } from '@/cli/interruption';
import { numberFrom, urlOption } from '@/cli/options';
import { SAMPLE_TAG } from '@/cli/sample/person';
import { readMembers, Traffic } from '@/cli/sample/traffic';
import { EDITORS } from '@/domain/account';
import { SECOND_MS } from '@/domain/time';
import { LIMITS } from '@/protocol/constants';

/** Above this rate, swipes travel together. */
const MOST_REQUESTS_A_SECOND = 20;

interface SimulateOptions {
  url: string;
  rate: number;
  seconds?: number;
  force?: boolean;
}

/** Keeps to the clock and not to a fixed pause, so a slow answer is made up for. */
async function sendAtRate(
  traffic: Traffic,
  rate: number,
  total: number,
  signal: AbortSignal,
): Promise<number> {
  const startMs = performance.now();
  const usualSize = Math.ceil(rate / MOST_REQUESTS_A_SECOND);
  let sent = 0;
  async function lane(): Promise<void> {
    while (sent < total && !signal.aborted) {
      const next = Math.min(sent + usualSize, total);
      const due = Math.floor(((performance.now() - startMs) / SECOND_MS) * rate);
      if (due < next) {
        await pause(startMs + (next / rate) * SECOND_MS - performance.now(), signal);
        continue;
      }
      const count = usualSize === 1 ? 1 : Math.min(due - sent, total - sent, LIMITS.ingestRows);
      sent += count;
      await traffic.swipe(count);
    }
  }
  // With two requests under way, the server checks one while it stores the other.
  await Promise.all(usualSize === 1 ? [lane()] : [lane(), lane()]);
  return sent;
}

async function simulate({ url, rate, seconds = Infinity, force }: SimulateOptions): Promise<void> {
  const { client, agency } = await signIn(url, credentialsFromEnvironment(), EDITORS);
  const members = await readMembers(client);
  if (!force && !agency.sample && members.some(({ tags }) => !tags.includes(SAMPLE_TAG)))
    throw new CommandError(
      'This agency has real people, and invented swipes would stay in their history. Use a demo, or add --force.',
    );
  const traffic = await Traffic.among(client, members);

  const { signal } = abortOnInterruption();
  console.error(`Sending ${rate} swipes a second. Ctrl-C stops.`);
  const startMs = performance.now();
  const sent = await sendAtRate(traffic, rate, Math.round(rate * seconds), signal);
  const took = (performance.now() - startMs) / SECOND_MS;
  console.log(
    `Sent ${sent} swipes in ${took.toFixed(1)} s (${(sent / took).toFixed(1)} a second) ` +
      `and added ${traffic.peopleAdded} sample people.`,
  );
}

export const simulateCommand = (): Command =>
  new Command('simulate')
    .description('send invented swipes through the public API')
    .requiredOption('--rate <n>', 'swipes a second', numberFrom(0.01, 100_000))
    .option('--seconds <s>', 'stop after rate × seconds swipes (default: at Ctrl-C)', numberFrom(0.01, 1e7))
    .option('--force', 'run even though the agency has real people')
    .addOption(urlOption())
    .action(simulate);
