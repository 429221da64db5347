// `npm run soak` runs 200 faults; `npm test` runs one of each kind. SOAK_SEED picks another order.
import { setTimeout as pause } from 'node:timers/promises';
import fc from 'fast-check';
import type { Page } from 'playwright-core';
import { newId } from '@/domain/ids';
import { closeBrowser, expectServerTotals, openPage, waitForConnection } from '../support/browser';
import { eventually } from '../support/eventually';
import { type FaultyNetwork, startFaultyLink } from '../support/faultyNetwork';
import { addPeople, eventsAfter, freshSwipes, ingest, next } from '../support/records';
import { OWNER, startServer, type TestServer } from '../support/server';
import { notesOf, setUpTablet, type Tablet } from '../support/tablet';

const KINDS = ['cut', 'silent', 'slow', 'lost replies', 'kill -9', 'token expiry', 'restore'] as const;
const FAULTS = Number(process.env.SOAK_FAULTS ?? KINDS.length);
const SEED = Number(process.env.SOAK_SEED ?? 20270309);
const LOAD_GAP_MS = 100;

let server: TestServer;
let link: FaultyNetwork;
let tablet: Tablet;
let desks: Page[];

/** Marks of the swipes that the server confirmed, and that no restore has taken back since. */
const acknowledged = new Set<string>();
const typed: string[] = [];
const mayBeRolledBack = new Set<string>();

const stored = async (collection: string, field: string): Promise<string[]> =>
  (await server.owner.collection(collection).getFullList({ fields: field, sort: '@rowid', batch: 1000 })).map(
    (row) => row[field],
  );

function startLoad(swipes: Iterator<object>) {
  let running = true;
  const done = (async () => {
    for (let round = 0; running && round < FAULTS * 300; round += 1) {
      const sent = next(swipes, round % 2 ? 1 : 10).map((swipe) => ({ ...swipe, reason: newId() }));
      const request =
        round % 2
          ? server.owner.collection('swipes').create(sent[0])
          : ingest(server.owner, { swipes: sent });
      // A write that fails was not acknowledged, and so may or may not be there.
      await request.then(
        () => sent.forEach(({ reason }) => acknowledged.add(reason)),
        () => undefined,
      );
      await pause(LOAD_GAP_MS);
    }
  })();
  return () => ((running = false), done);
}

async function typeNote() {
  typed.push(`Note ${typed.length + 1}`);
  await tablet.writeNote(typed.at(-1)!);
}

async function signInAgain(page: Page) {
  await page.getByLabel('Email or username').fill('mia@example.com');
  await page.getByLabel('Password', { exact: true }).fill(OWNER.password);
  await page.getByRole('button', { name: 'Sign in', exact: true }).click();
}

async function restore(stopLoad: () => Promise<void>) {
  const name = `${newId()}.zip`;
  const swipesBefore = new Set(acknowledged);
  const waiting = (await tablet.stored('outbox')) as { write: { values: { text: string } } }[];
  await server.admin.backups.create(name);
  const [marker] = await addPeople(server.owner, 1);
  await stopLoad();
  await server.admin.backups.restore(name);
  await eventually(async () => expect(await stored('profiles', 'id')).not.toContain(marker));
  await server.admin.backups.delete(name);
  for (const mark of acknowledged) if (!swipesBefore.has(mark)) acknowledged.delete(mark);
  // Only a note that was still on its way can have arrived between the backup and the restore.
  for (const { write } of waiting) mayBeRolledBack.add(write.values.text);
}

afterAll(() => Promise.all([closeBrowser(), tablet.scrap(), link.stop(), server.stop()]));

test(
  `through ${FAULTS} faults no acknowledged write is lost or doubled, and every screen ends equal to the server`,
  async () => {
    server = await startServer();
    link = await startFaultyLink(server.port);
    const people = await addPeople(server.owner, 600);
    const swipes = freshSwipes(people);
    const mia = await server.addUser('matchmaker', 'Mia');
    await mia.collection('customers').create({ profile: people[0], matchmaker: mia.authStore.record!.id });
    tablet = await setUpTablet(link.url, mia);
    await tablet.go(notesOf(people[0]));
    const wall = await openPage(`${link.url}/cockpit`, { as: await server.addDisplay(86_400) });
    desks = await Promise.all(
      ['/cockpit', '/livefeed'].map((page) => openPage(link.url + page, { as: server.owner })),
    );
    // A screen whose scripts have not arrived has nothing to recover with.
    for (const page of [wall, desks[0]]) await expectServerTotals(page, server);
    await desks[1].getByTestId('feed-row').first().waitFor();

    // Every kind once in each round, in a seeded order.
    const rounds = fc.sample(fc.shuffledSubarray([...KINDS], { minLength: KINDS.length }), {
      seed: SEED,
      numRuns: FAULTS,
    });
    const durations = fc.sample(fc.nat(1500), { seed: SEED, numRuns: FAULTS });
    let stopLoad = startLoad(swipes);
    for (const [index, kind] of rounds.flat().slice(0, FAULTS).entries()) {
      await tablet.page.getByLabel('New note').waitFor();
      if (kind === 'cut' || kind === 'token expiry') link.cut();
      if (kind === 'silent') link.silence();
      if (kind === 'slow') link.slowDown(400);
      if (kind === 'lost replies') link.loseReplies(({ method }) => method !== 'GET');
      if (kind === 'kill -9') await server.kill();
      await typeNote();
      await pause(durations[index]);
      if (kind === 'kill -9') await server.restart();
      if (kind === 'token expiry') {
        await server.admin
          .collection('users')
          .update(mia.authStore.record!.id, { tokenKey: newId().repeat(3) });
      }
      link.mend();
      if (kind === 'token expiry') await signInAgain(tablet.page);
      if (kind === 'restore') {
        await restore(stopLoad);
        stopLoad = startLoad(swipes);
      }
    }
    await stopLoad();

    await eventually(async () => expect(await tablet.stored('outbox')).toEqual([]), 90_000);
    const [marks, notes] = [new Set(await stored('swipes', 'reason')), await stored('notes', 'text')];
    expect(acknowledged.size).toBeGreaterThan(FAULTS);
    expect([...acknowledged].filter((mark) => !marks.has(mark))).toEqual([]);
    expect(typed.filter((text) => !notes.includes(text) && !mayBeRolledBack.has(text))).toEqual([]);
    expect(notes).toEqual(typed.filter((text) => notes.includes(text)));
    const logged = (await eventsAfter(server.owner)).filter(({ type }) => /^(swipe|note)\./.test(type));
    expect(logged).toHaveLength(marks.size + notes.length);

    await tablet.go('/cockpit');
    for (const page of [tablet.page, wall, ...desks]) await waitForConnection(page);
    for (const page of [tablet.page, wall, desks[0]]) await expectServerTotals(page, server);
    await eventually(async () =>
      expect(await desks[1].getByTestId('feed-row').first().getAttribute('data-seq')).toBe(
        `${(await server.snapshot()).head}`,
      ),
    );
    expect(await server.run('verify')).toMatchObject({ code: 0 });
  },
  300_000 + FAULTS * 30_000,
);
