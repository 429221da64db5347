// One simulation makes the past and the present. It plays the agency a span at a time: through the past with
// the server's clock set back, and then a few seconds at a time.
import { pagesOf, readAll } from '@/cli/client/records';
import { signIn } from '@/cli/client/session';
import { explain } from '@/cli/commandError';
import { pause } from '@/cli/interruption';
import { Crowd } from '@/cli/sample/crowd';
import { Random } from '@/cli/sample/random';
import { OWNERS } from '@/domain/account';
import type { LogEvent } from '@/domain/event';
import { isFailure, isOutage } from '@/domain/failure';
import { type Id, newId } from '@/domain/ids';
import type { Swipe } from '@/domain/swipe';
import { addDays, DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS, toEpochMs, toInstant } from '@/domain/time';
import { dateIn, startOfDay } from '@/domain/zonedTime';
import { type Act, performInOrder } from './acts';
import type { DemoClock } from './clock';
import { type DemoFolder, notADemo } from './folder';
import { foundAgency } from './founding';
import { readPeople } from './people';
import { APP_HABITS, appUse } from './stories/app';
import { contracts, payments } from './stories/contracts';
import { couples } from './stories/couples';
import { chores, tasks } from './stories/desk';
import { evenings } from './stories/evenings';
import { leads } from './stories/leads';
import { pitches } from './stories/pitches';
import { gatherTeam } from './team';
import { pairKey, rowsOf, type Story, type Turn, type World } from './world';

const STORIES: Story[] = [appUse, leads, contracts, payments, pitches, couples, evenings, chores, tasks];

const LIVE_SPAN_MS = 5 * SECOND_MS;
/** A demo that was stopped for longer makes up only this much. */
const MOST_MISSED_MS = 14 * DAY_MS;
const REREAD_PEOPLE_MS = 5 * MINUTE_MS;

async function enter(url: string, folder: DemoFolder, clock: DemoClock): Promise<World> {
  const { client: owner, agency } = await signIn(url, folder.signIn, OWNERS);
  // A real agency's backup can have been restored into a demo's folder.
  if (!agency.sample) throw notADemo(folder.path);
  const { timeZone } = agency;
  // The folder may have been served without --demo meanwhile, and the log must stay in order.
  const [last] = (await owner.collection<LogEvent>('events').getList(1, 1, { sort: '-seq', skipTotal: true }))
    .items;
  if (last) clock.advanceTo(toEpochMs(last.at));
  const team = await gatherTeam(owner, folder.isEmpty);
  if (folder.isEmpty) {
    console.error('Adding sample people…');
    await foundAgency(team, clock.nowMs, timeZone);
    folder.note({ isEmpty: false });
  }

  const random = new Random(newId());
  const people = await readPeople(owner);
  const customers = new Set((await readAll(owner, 'customers', ['profile'])).map(({ profile }) => profile));
  const crowd = new Crowd(random, APP_HABITS);
  crowd.add([...people.values()].filter(({ id }) => !customers.has(id)));
  const pitched = await rowsOf(
    team,
    'suggestions',
    'status != "proposed" && status != "shortlisted" || first != ""',
  );
  const acquainted = new Set(pitched.map(({ profile, candidate }) => pairKey(profile, candidate)));
  for await (const page of pagesOf<Swipe>(owner, 'swipes', 'id,swiper,target,decision'))
    for (const swipe of page) {
      crowd.remember(swipe);
      acquainted.add(pairKey(swipe.swiper, swipe.target));
    }
  const packages = await rowsOf(team, 'packages', 'retired = false');
  let serial = people.size;
  return {
    ...team,
    clock,
    timeZone,
    startedMs: folder.startedMs,
    random,
    people,
    crowd,
    acquainted,
    packages,
    nextSerial: () => serial++,
    restingSince: new Map(),
  };
}

/** Everyone whom a visitor has dealt with in the last day. What they answer is the visitor's to say. */
async function leftToVisitors({ owner, ids, clock, startedMs }: World): Promise<Set<Id>> {
  if (clock.nowMs < startedMs) return new Set();
  const byVisitor = ['', ...ids].map((id) => `actor != "${id}"`).join(' && ');
  const filter = `at > "${toInstant(clock.nowMs - DAY_MS)}" && batch = "" && ${byVisitor}`;
  const events = await owner.collection<LogEvent>('events').getFullList({ filter, fields: 'people' });
  return new Set(events.flatMap(({ people }) => people ?? []));
}

async function turnOf(world: World, fromMs: number, toMs: number): Promise<Turn> {
  const { people, restingSince } = world;
  const [customers, matches, taken] = await Promise.all([
    rowsOf(world, 'customers', 'status = "lead" || status = "active" || status = "on hold"'),
    rowsOf(world, 'matches', 'stage != "ended" && stage != "relationship"'),
    leftToVisitors(world),
  ]);
  const isFree = (id: Id): boolean =>
    people.has(id) && !taken.has(id) && (restingSince.get(id) ?? 0) < fromMs - DAY_MS;
  return { ...world, fromMs, toMs, customers, matches, isFree };
}

async function perform(turn: Turn, act: Act): Promise<void> {
  if (!act.about.every(turn.isFree)) return;
  turn.clock.advanceTo(act.atMs);
  await act.run().catch((error: unknown) => {
    if (!isFailure(error) || isOutage(error) || error.status === 401) throw error;
    for (const id of act.about) turn.restingSince.set(id, turn.fromMs);
    console.error('A sample step was left out.', explain(error));
  });
}

async function play(world: World, fromMs: number, toMs: number): Promise<void> {
  const turn = await turnOf(world, fromMs, toMs);
  const acts = (await Promise.all(STORIES.map(async (story) => story(turn)))).flat();
  const due = acts.filter(({ atMs }) => atMs < toMs);
  try {
    await performInOrder(due, (act) => perform(turn, act));
    world.clock.advanceTo(toMs);
  } finally {
    world.clock.save();
  }
}

/** So that a must or a status that a visitor has edited holds. */
async function rereadPeople(world: World): Promise<void> {
  world.people = await readPeople(world.owner);
  world.crowd.update([...world.people.values()]);
}

async function catchUp(world: World, signal: AbortSignal): Promise<number> {
  const { clock, timeZone, startedMs } = world;
  if (clock.nowMs > startedMs) clock.advanceTo(Date.now() - MOST_MISSED_MS);
  let fromMs = clock.nowMs;
  if (fromMs < Date.now() - HOUR_MS)
    console.error(`Playing the agency from ${dateIn(fromMs, timeZone)} to today…`);
  while (fromMs < Date.now() - LIVE_SPAN_MS && !signal.aborted) {
    // A story takes one step a span, so the spans are shorter towards the present.
    const midnightMs = startOfDay(addDays(dateIn(fromMs, timeZone), 1), timeZone);
    const toMs = Math.min(midnightMs, Date.now(), fromMs + Math.max(2 * HOUR_MS, (Date.now() - fromMs) / 2));
    await play(world, fromMs, toMs);
    fromMs = toMs;
  }
  clock.advanceTo(Infinity);
  return fromMs;
}

/** Runs until `signal` aborts. It outlasts a restore: after any failure it reads the agency afresh. */
export async function runDemo(
  url: string,
  folder: DemoFolder,
  clock: DemoClock,
  signal: AbortSignal,
  onReady: () => void,
): Promise<void> {
  let world: World | undefined = await enter(url, folder, clock);
  let fromMs = await catchUp(world, signal);
  if (!signal.aborted) onReady();

  for (let readMs = Date.now(); !signal.aborted; await pause(LIVE_SPAN_MS, signal)) {
    const toMs = Date.now();
    try {
      world ??= await enter(url, folder, clock);
      if (toMs > readMs + REREAD_PEOPLE_MS) {
        await rereadPeople(world);
        readMs = toMs;
      }
      // A machine that has slept does not make up for it.
      await play(world, Math.max(fromMs, toMs - MINUTE_MS), toMs);
    } catch (error) {
      if (world && !signal.aborted) console.error('The simulation is waiting.', explain(error) ?? error);
      world = undefined;
    }
    fromMs = toMs;
  }
}
