// `npm run soak` runs this with 200 faults for each of five seeds. Otherwise it runs one fault of each kind.
import { setTimeout as pause } from 'node:timers/promises';
import fc from 'fast-check';
import { newId } from '@/domain/ids';
import { closeBrowser, expectServerTotals, openPage, waitForConnection } from '../support/browser';
import { eventually } from '../support/eventually';
import { type FaultyNetwork, startFaultyLink } from '../support/faultyNetwork';
import { type Conduct, type MailServer, startMailServer } from '../support/mailServer';
import { addPeople } from '../support/records';
import { OWNER, startServer, type TestServer } from '../support/server';
import { type EveningLoad, eveningLoad } from '../support/soak/evening';
import { type Load, storedIn } from '../support/soak/load';
import { type MailLoad, mailLoad } from '../support/soak/mail';
import { paymentLoad } from '../support/soak/payments';
import { trackRequests } from '../support/soak/requests';
import { swipeLoad } from '../support/soak/swipes';
import { notesOf, setUpTablet, type Tablet } from '../support/tablet';

type Screen = Awaited<ReturnType<typeof openPage>>;

let server: TestServer, link: FaultyNetwork, mailServer: MailServer;
let tablet: Tablet, wall: Screen, cockpit: Screen, feed: Screen;
let mail: MailLoad, evening: EveningLoad, loads: Load[];
let mia: string;

const requests = trackRequests();
const typed: string[] = [];

const CHANCE = fc.record({
  beginsAfterMs: fc.nat(150),
  lastsMs: fc.nat(1000),
  mailConduct: fc.constantFrom('accept', 'accept', 'silent', 'swallow'),
});

interface Circumstances {
  /** Counted from when a burst of requests sets out. */
  beginsAfterMs: number;
  lastsMs: number;
  /** Of the mail server, around a kill. */
  mailConduct: Conduct;
  typesNote: boolean;
}

const burst = () => loads.forEach((load) => load.send());

async function typeNote() {
  typed.push(`Note ${typed.length + 1}`);
  await tablet.writeNote(typed.at(-1)!);
}

/** The fault begins among requests that are on their way, and more work is done while it lasts. */
async function workThrough(fault: Circumstances, begin: () => unknown, end: () => unknown) {
  await requests.haveRoom();
  burst();
  await pause(fault.beginsAfterMs);
  await begin();
  burst();
  await Promise.all([evening.tap(), fault.typesNote && typeNote(), pause(fault.lastsMs)]);
  await end();
}

async function everythingArrives() {
  await requests.settled();
  await eventually(async () => expect(await tablet.stored('outbox')).toEqual([]), 120_000);
  await evening.phoneHasSaved();
  await mail.deliverAll();
}

async function screensEqualServer() {
  await expectServerTotals(cockpit, server);
  await eventually(async () =>
    expect(await feed.getByTestId('feed-row').first().getAttribute('data-seq')).toBe(
      `${(await server.snapshot()).head}`,
    ),
  );
  for (const page of [wall, evening.phone])
    await page.getByText(new RegExp(`^Round ${evening.round()}$`)).waitFor();
}

async function signInAgain() {
  await server.admin.collection('users').update(mia, { tokenKey: newId().repeat(3) });
  link.mend();
  await tablet.page.getByLabel('Email or username').fill('mia@example.com');
  await tablet.page.getByLabel('Password', { exact: true }).fill(OWNER.password);
  await tablet.page.getByRole('button', { name: 'Sign in', exact: true }).click();
  await tablet.page.getByLabel('New note').waitFor();
}

function kill(fault: Circumstances) {
  mailServer.behave(fault.mailConduct);
  return workThrough(
    fault,
    () => server.kill().then(mail.afterKill),
    () => (mailServer.behave('accept'), server.restart()),
  );
}

/**
 * A restore takes back what was written after its backup. So that every other write must be there at the end, it
 * takes back only one profile, which the screens have seen, and the record of one mail, which has arrived.
 */
async function restore() {
  await everythingArrives();
  const name = `${newId()}.zip`;
  mailServer.behave('defer');
  const waiting = await mail.queue();
  await server.admin.backups.create(name);
  mailServer.behave('accept');
  await mail.deliverAll();
  const [takenBack] = await addPeople(server.owner, 1);
  await screensEqualServer();

  link.cut();
  await Promise.all([evening.tap(), typeNote()]);
  await server.admin.backups.restore(name);
  await eventually(async () =>
    expect(await storedIn(server, 'profiles', 'id', `id = "${takenBack}"`)).toEqual([]),
  );
  await server.admin.backups.delete(name);
  await mail.afterRestore(waiting);
  // The log regrows past the screens' cursors before they look again.
  await addPeople(server.owner, 10);
  link.mend();
}

const onLink = (begin: () => void) => (fault: Circumstances) => workThrough(fault, begin, link.mend);

const FAULTS: Record<string, (fault: Circumstances) => Promise<void>> = {
  'cut link': onLink(() => link.cut()),
  'silent link': onLink(() => link.silence()),
  'slow link': onLink(() => link.slowDown(400)),
  'lost replies': onLink(() => link.loseReplies(({ method }) => method !== 'GET')),
  'proxy error': onLink(() => link.intercept(502)),
  'deferred mail': (fault) =>
    workThrough(
      fault,
      () => mailServer.behave('defer'),
      () => mailServer.behave('accept'),
    ),
  'ended sign-in': (fault) => workThrough(fault, link.cut, signInAgain),
  'kill -9': kill,
  restore,
};

const KINDS = Object.keys(FAULTS);
const COUNT = Number(process.env.SOAK_FAULTS ?? KINDS.length);
const SEED = Number(process.env.SOAK_SEED ?? 1);

const sampled = <Value>(values: fc.Arbitrary<Value>) =>
  fc.sample(values, { seed: SEED, numRuns: COUNT, unbiased: true });

/** How often a kind comes again after every kind has come once. Restarts take the most time, so they are rarer. */
const REPEATS = {
  'cut link': 3,
  'silent link': 2,
  'slow link': 2,
  'lost replies': 4,
  'proxy error': 2,
  'deferred mail': 1,
  'kill -9': 2,
};

const shuffled = (kinds: string[]) => fc.shuffledSubarray(kinds, { minLength: kinds.length });
const repeated = Object.entries(REPEATS).flatMap(([kind, times]) => Array<string>(times).fill(kind));

const PLAN = sampled(fc.tuple(shuffled(KINDS), shuffled(repeated)))
  .flatMap(([firsts, repeats]) => [
    ...firsts.map((kind) => ({ kind, typesNote: true })),
    ...repeats.map((kind) => ({ kind, typesNote: false })),
  ])
  .slice(0, COUNT);

beforeAll(async () => {
  [server, mailServer] = await Promise.all([startServer({ settableClock: true }), startMailServer()]);
  link = await startFaultyLink(server.port);
  const rig = { server, link, requests };
  const bursts = 2 * PLAN.filter(({ kind }) => kind !== 'restore').length;
  mail = await mailLoad(rig, mailServer);
  evening = await eveningLoad(rig, Math.min(3 + Math.floor(COUNT / 6), 40), bursts);
  // Mail is checked last, since the evening's check sends some.
  loads = [await swipeLoad(rig), await paymentLoad(rig), evening, mail];

  const matchmaker = await server.addUser('matchmaker', 'Mia');
  mia = matchmaker.authStore.record!.id;
  const [profile] = await addPeople(server.owner, 1);
  await matchmaker.collection('customers').create({ profile, matchmaker: mia });
  tablet = await setUpTablet(link.url, matchmaker);
  await tablet.go(notesOf(profile));
  wall = await openPage(`${link.url}/cockpit`, { as: await server.addDisplay(86_400) });
  [cockpit, feed] = await Promise.all(
    ['/cockpit', '/livefeed'].map((page) => openPage(link.url + page, { as: server.owner })),
  );
  // A screen whose scripts have not arrived has nothing to recover with.
  await screensEqualServer();
}, 600_000);

afterAll(() => {
  requests.stop();
  return Promise.all([closeBrowser(), tablet.scrap(), link.stop(), server.stop(), mailServer.stop()]);
});

test(
  `through ${COUNT} faults of seed ${SEED} nothing is lost or doubled, and every screen ends equal to the server`,
  async () => {
    for (const [index, chance] of sampled(CHANCE).entries()) {
      const { kind, typesNote } = PLAN[index];
      await FAULTS[kind]({ ...chance, typesNote }).catch(async (cause) => {
        const seen = `The tablet, at ${tablet.page.url()}, shows:\n${await tablet.page.innerText('body')}`;
        throw new Error(`Fault ${index + 1} (${kind}) failed: ${cause.message}\n${seen}`, { cause });
      });
    }
    await everythingArrives();
    await screensEqualServer();

    expect((await storedIn(server, 'notes', 'text')).map(({ text }) => text)).toEqual(typed);
    for (const load of loads) await load.check();
    await tablet.go('/cockpit');
    for (const page of [tablet.page, wall, cockpit]) {
      await waitForConnection(page);
      await expectServerTotals(page, server);
    }
    expect([wall, cockpit, feed, evening.phone].flatMap(({ problems }) => problems)).toEqual([]);
    expect(await server.run('verify')).toMatchObject({ code: 0 });
    console.log({ ...requests.counts, notes: typed.length, mails: mailServer.inbox.length });
  },
  300_000 + COUNT * 30_000,
);
