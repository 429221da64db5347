import type PocketBase from 'pocketbase';
import { explain } from '@/cli/commandError';
import { pause } from '@/cli/interruption';
import type { Random } from '@/cli/sample/random';
import { readMembers, Traffic } from '@/cli/sample/traffic';
import { type Agency, AGENCY_ID } from '@/domain/agency';
import { type Match, STAGES } from '@/domain/match';
import type { Profile } from '@/domain/profile';
import { HOUR_MS, toInstant } from '@/domain/time';
import { mayBeIntroduced } from './mayBeIntroduced';
import { playGuests } from './sampleGuests';

const GAP_MS = [1000, 6000] as const;

/** Moves one of the latest couples a stage on. */
async function advanceMatch(client: PocketBase, random: Random): Promise<void> {
  // An evening's matches wait for its release.
  const unreleased = { filter: 'round > 0 && status != "released"' };
  if ((await client.collection('evenings').getList(1, 1, unreleased)).totalItems > 0) return;
  const matches = client.collection<Match & { expand: Record<string, Profile> }>('matches');
  const filter = client.filter(
    'stage = "matched" || stage = "introduced" || stage = "date set" && dateAt < {:now}',
    { now: new Date() },
  );
  const { items } = await matches.getList(1, 60, {
    filter,
    sort: '-at',
    expand: 'profileA,profileB',
    skipTotal: true,
  });
  const willing = items.filter(({ expand }) => Object.values(expand).every(mayBeIntroduced));
  const dateAt = toInstant((Math.ceil(Date.now() / HOUR_MS) + 24 * random.integer(1, 6)) * HOUR_MS);
  for (const { id, stage } of random.some(willing, 1))
    await matches.update(id, {
      stage: STAGES[STAGES.indexOf(stage) + 1],
      ...(stage === 'introduced' && { dateAt }),
    });
}

function happen(client: PocketBase, traffic: Traffic): Promise<void> {
  const happening = traffic.random.weighted([
    [() => traffic.swipe(1), 93],
    [() => advanceMatch(client, traffic.random), 4],
    [() => traffic.addPeople(1), 3],
  ]);
  return happening();
}

/** Outlasts a restore or a deleted person: after any failure it reads the agency afresh. */
export async function sendLiveTraffic(client: PocketBase, signal: AbortSignal): Promise<void> {
  let traffic: Traffic | undefined;
  let isPaused = false;
  while (!signal.aborted) {
    try {
      if (!(await client.collection('agency').getOne<Agency>(AGENCY_ID)).sample)
        return console.error('The sample traffic has stopped, since this is no longer a sample agency.');
      traffic ??= await Traffic.among(client, await readMembers(client));
      await happen(client, traffic);
      await playGuests(client, traffic.random);
      isPaused = false;
    } catch (error) {
      if (!isPaused && !signal.aborted)
        console.error('The sample traffic is waiting.', explain(error) ?? error);
      [traffic, isPaused] = [undefined, true];
    }
    await pause(traffic?.random.integer(...GAP_MS) ?? GAP_MS[1], signal);
  }
}
