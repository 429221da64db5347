import { randomUUID } from 'node:crypto';
import type PocketBase from 'pocketbase';
import { AGENCY_ID } from '@/domain/agency';
import { WEEKDAYS } from '@/domain/openingHours';
import { HOUR_MS, toInstant } from '@/domain/time';
import { eventually } from '../support/eventually';
import { addPeople, eventsAfter, freshSwipes, ingest, next, refusal, swipe } from '../support/records';
import { clientFor, startServer, type TestServer } from '../support/server';

let server: TestServer;
beforeAll(async () => void (server = await startServer()));
afterAll(() => server.stop());

const post = (client: PocketBase, route: string, body: object) =>
  client.send(`/api/matchdeck/displays/${route}`, { method: 'POST', body });
const newSecret = () => randomUUID() + randomUUID();
const ask = (secret: string) => post(server.guest, 'pairing', { secret });
const approve = (code: string, client = server.owner, name = 'Reception') =>
  post(client, 'approve', { code, name });

describe('pairing', () => {
  test('signs in only the screen that asked, once, until it is revoked', async () => {
    const [secret, rival] = [newSecret(), newSecret()];
    const { code } = await ask(secret);
    expect((await ask(secret)).code).toBe(code);
    const { id } = await approve(` ${code.slice(0, 3)}-${code.slice(3)}`.toLowerCase());
    expect((await refusal(approve(code))).response.data).toHaveProperty('code');
    expect(await post(server.guest, 'pairing', { secret: rival, code })).not.toHaveProperty('token');
    expect((await refusal(post(server.guest, 'token', { secret: rival }))).status).toBe(410);

    const screen = clientFor(server.url);
    screen.authStore.save((await ask(secret)).token);
    const presence = () => server.owner.send('/api/matchdeck/displays/presence', {});
    expect(await presence()).toEqual({});
    const { head } = await screen.send('/api/matchdeck/events', {});
    expect((await presence())[id].online).toBe(true);
    expect((await server.snapshot()).head).toBe(head);
    expect((await post(server.guest, 'token', { secret })).record.id).toBe(id);

    await server.owner.collection('displays').delete(id);
    expect((await refusal(screen.send('/api/matchdeck/snapshot', {}))).status).toBe(401);
    expect((await refusal(post(server.guest, 'token', { secret }))).status).toBe(410);
  });

  test('is for owners, needs a name, and stops after ten wrong codes', async () => {
    const { code } = await ask(newSecret());
    const [matchmaker, guesser] = [await server.addUser('matchmaker'), await server.addUser('owner')];
    expect((await refusal(approve(code, server.guest))).status).toBe(401);
    expect((await refusal(approve(code, matchmaker))).status).toBe(403);
    expect((await refusal(approve(code, server.owner, ' '))).response.data).toHaveProperty('name');
    expect((await refusal(ask('short'))).status).toBe(400);

    const guesses = await Promise.all(Array.from({ length: 12 }, () => refusal(approve('000000', guesser))));
    expect(guesses.filter(({ status }) => status === 400)).toHaveLength(10);
    expect((await refusal(approve(code, guesser))).status).toBe(429);
    await approve(code);
  });

  test('lets only so many screens wait at one address', async () => {
    const replies = await Promise.allSettled(Array.from({ length: 21 }, () => ask(newSecret())));
    expect(replies).toContainEqual({ status: 'rejected', reason: expect.objectContaining({ status: 429 }) });
  });
});

describe('alerts', () => {
  const rules = () => server.owner.collection('alertRules');
  const raised = async () => (await server.owner.collection('alerts').getFullList()).map(({ rule }) => rule);
  const open = (days: readonly string[]) =>
    server.owner
      .collection('agency')
      .update(AGENCY_ID, { openingHours: { days, from: '00:00', to: '00:00' } });
  /** Only the first few writes in each second of the clock are followed by a check. */
  function inFreshSecond(write: () => Promise<unknown>) {
    const second = Math.floor(Date.now() / 1000);
    return eventually(() => expect(Math.floor(Date.now() / 1000)).toBeGreaterThan(second)).then(write);
  }
  afterEach(async () => {
    for (const { id } of await rules().getFullList()) await rules().delete(id);
    expect(await raised()).toEqual([]);
  });

  test('a silence is raised in opening hours only, and cleared by the next swipe', async () => {
    const [a, b] = await addPeople(server.owner, 2);
    await open([WEEKDAYS[(new Date().getUTCDay() + 2) % 7]!]);
    const { head } = await server.snapshot();
    const { id } = await rules().create({ kind: 'silence', threshold: 5 });
    expect(await raised()).toEqual([]);
    await open(WEEKDAYS);
    await server.admin.crons.run('checkAlerts');
    await eventually(async () => expect(await raised()).toEqual([id]));
    await inFreshSecond(() => swipe(server.owner, a, b));
    await eventually(async () => expect(await raised()).toEqual([]));
    const types = (await eventsAfter(server.owner, head)).map(({ type }) => type);
    expect(types.filter((type) => type.startsWith('alert.'))).toEqual(['alert.raised', 'alert.cleared']);
  });

  test('a figure is watched after each write, and at once when its rule changes', async () => {
    const swipes = freshSwipes(await addPeople(server.owner, 4));
    const { id } = await rules().create({ kind: 'above', figure: 'swipes', threshold: 5, anyTime: true });
    await ingest(server.owner, { swipes: next(swipes, 6).map((row) => ({ ...row, at: '2025-01-01' })) });
    expect(await raised()).toEqual([]);
    await inFreshSecond(() => ingest(server.owner, { swipes: next(swipes, 6) }));
    await eventually(async () => expect(await raised()).toEqual([id]));
    await rules().update(id, { threshold: 50 });
    expect(await raised()).toEqual([]);
    await rules().update(id, { kind: 'below' });
    expect(await raised()).toEqual([id]);
    await rules().update(id, { paused: true });
    expect(await raised()).toEqual([]);
    await rules().update(id, { paused: false });
  });

  test('a write that no check followed is checked when a screen pulls it', async () => {
    const { id } = await rules().create({ kind: 'below', figure: 'matches', threshold: 1000, anyTime: true });
    // SQL passes the hooks by, as the end of a rush does.
    for (const paused of [true, false, true]) {
      await server.admin.sql.run(`UPDATE alertRules SET paused = ${paused}`);
      await server.owner.send('/api/matchdeck/events', {});
      expect(await raised()).toEqual(paused ? [] : [id]);
    }
  });

  test('a swipe stamped ahead does not end a later silence', async () => {
    const own = await startServer({ settableClock: true });
    try {
      const { owner } = own;
      const openingHours = { days: WEEKDAYS, from: '00:00', to: '00:00' };
      await owner.collection('agency').update(AGENCY_ID, { openingHours });
      const [a, b] = await addPeople(owner, 2);
      await swipe(owner, a, b, 'pass', { at: toInstant(Date.now() + 2 * HOUR_MS) });
      await owner.collection('alertRules').create({ kind: 'silence', threshold: 30 });
      expect(await owner.collection('alerts').getFullList()).toEqual([]);
      await own.setClock(Date.now() + 2 * HOUR_MS + 60_000);
      await owner.collection('alertRules').create({ kind: 'silence', threshold: 20 });
      expect(await owner.collection('alerts').getFullList()).toContainEqual(
        expect.objectContaining({ threshold: 20 }),
      );
    } finally {
      await own.stop();
    }
  });

  test('refuses hours and silences under which a rule could never be raised', async () => {
    const setHours = (to: string) =>
      server.owner
        .collection('agency')
        .update(AGENCY_ID, { openingHours: { days: ['Mon'], from: '09:00', to } });
    expect((await refusal(open([]))).response.data).toHaveProperty('openingHours');
    await setHours('11:00');
    expect((await refusal(rules().create({ kind: 'silence', threshold: 120 }))).status).toBe(400);
    await rules().create({ kind: 'silence', threshold: 119 });
    expect((await refusal(setHours('10:00'))).response.data).toHaveProperty('openingHours');
  });

  test.each([
    { kind: 'silence', threshold: 0 },
    { kind: 'above', figure: 'likeRate', threshold: 101 },
    { kind: 'above', figure: 'likeRate', threshold: 100 },
    { kind: 'above' },
    { kind: 'above', threshold: null },
    { kind: 'above', threshold: '' },
    { kind: 'above', threshold: '29,5' },
    { kind: 'above', threshold: 1.5 },
    { kind: 'above', threshold: 'many' },
  ])('refuses %j', async (rule) =>
    expect((await refusal(rules().create(rule))).response.data).toHaveProperty('threshold'),
  );

  test('a refused threshold is told the range of its own kind', async () => {
    const { response } = await refusal(rules().create({ kind: 'silence', threshold: -5 }));
    expect(response.data.threshold.message).toBe('Must be a whole number from 1 to 1440.');
  });
});

test('the log still replays to the tables', async () => expect((await server.run('verify')).code).toBe(0));
