// The gateway's own code against the real server, without a browser.
import type PocketBase from 'pocketbase';
import { BaseAuthStore, getTokenPayload } from 'pocketbase';
import { concat, merge, NEVER, of, type Subscription, timer } from 'rxjs';
import type { CollectionName } from '@/domain/collections';
import { newId } from '@/domain/ids';
import { type Condition, is, isOneOf } from '@/domain/query';
import { OPEN_SUGGESTION_STATUSES } from '@/domain/suggestion';
import { HOUR_MS } from '@/domain/time';
import { conflictsOf, type Write } from '@/domain/write';
import { reworked } from '@/features/outbox/reworked';
import { createClient, failureWith } from '@/gateway/client';
import { mirror } from '@/gateway/mirror';
import { keepOfflineRows } from '@/gateway/offline/keepOfflineRows';
import { outboxSender } from '@/gateway/outbox/outboxSender';
import { createTransport } from '@/gateway/transport';
import { COPY_LASTS_MS } from '@/protocol/constants';
import { actionOf } from '@/protocol/endpoint';
import { LISTS_API } from '@/protocol/lists';
import { PRIVACY_API } from '@/protocol/privacy';
import { connectionLost, windowFailed } from '@/store/actions';
import { copyOf, copyRestored } from '@/store/offlineCopy';
import { selectOfflineRows } from '@/store/offlineRows';
import { windowKey, windowOpened } from '@/store/windows';
import { selectWindowView } from '@/store/windowView';
import { eventually } from '../support/eventually';
import { memoryStore } from '../support/memoryStore';
import { addPeople } from '../support/records';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;
let mia: PocketBase;
let me: string;

beforeAll(async () => {
  server = await startServer();
  mia = createClient(server.url, new BaseAuthStore());
  const { token, record } = (await server.addUser('matchmaker', 'Mia')).authStore;
  mia.authStore.save(token, record);
  me = record!.id;
});
afterAll(() => server.stop());

async function createAll(collection: string, rows: object[]) {
  const created = [];
  for (let from = 0; from < rows.length; from += 50) {
    const batch = server.owner.createBatch();
    for (const row of rows.slice(from, from + 50)) batch.collection(collection).create(row);
    created.push(...(await batch.send()).map(({ body }) => body));
  }
  return created;
}

test('a sign-in outlasts the offline copy, though it is renewed only every hour', () => {
  expect(getTokenPayload(mia.authStore.token).exp * 1000).toBeGreaterThan(
    Date.now() + COPY_LASTS_MS + HOUR_MS,
  );
});

describe('the offline copy', () => {
  const tablet = memoryStore();
  let running: Subscription;
  let own: string[], candidates: string[], stranger: string, contracts: string[], match: string;

  beforeAll(async () => {
    [stranger, ...own] = await addPeople(server.owner, 31);
    candidates = await addPeople(server.owner, 110);
    contracts = (
      await createAll(
        'customers',
        own.map((profile) => ({ profile, matchmaker: me })),
      )
    ).map(({ id }) => id);
    const cards = (customer: string, index: number) =>
      candidates.slice(index * 3, index * 3 + 20).map((candidate) => ({ customer, candidate }));
    await createAll('suggestions', contracts.flatMap(cards));
    await createAll(
      'notes',
      own.slice(1).flatMap((profile) => Array(18).fill({ profile, text: 'Called' })),
    );
    const likes = [
      { swiper: own[0], target: stranger },
      { swiper: stranger, target: own[0] },
    ];
    await createAll(
      'swipes',
      likes.map((pair) => ({ ...pair, decision: 'like' })),
    );
    match = (await server.owner.collection('matches').getFirstListItem('')).id;

    const store = memoryStore();
    const sources = { doorbell: concat(of(undefined), NEVER), visible: of(true), wantedNames: NEVER };
    running = merge(
      mirror({
        ...sources,
        store,
        transport: createTransport(mia, []),
        frame: () => timer(1),
        onFailure() {},
      }),
      keepOfflineRows(me, store, () => Promise.reject(failureWith('No photos here'))),
    ).subscribe(store.dispatch);
    await eventually(() => expect(selectOfflineRows(store.getState(), me).photos).toBeDefined());
    tablet.dispatch(copyRestored(structuredClone(copyOf(store.getState())!)));
    tablet.dispatch(connectionLost({ reason: '' }));
  });
  afterAll(() => running.unsubscribe());

  function offline(collection: CollectionName, ...where: Condition[]) {
    const query = { collection, where };
    tablet.dispatch(windowOpened(query));
    tablet.dispatch(windowFailed({ key: windowKey(query), failure: { ...failureWith(''), status: 502 } }));
    const { ids, isPartial } = selectWindowView(tablet.getState(), windowKey(query));
    return ids && (isPartial ? `at least ${ids.length}` : ids.length);
  }

  test('holds every note and card of every customer, beyond one batch of rows', () => {
    const isOpen = isOneOf('status', OPEN_SUGGESTION_STATUSES);
    expect(own.map((id) => offline('notes', is('profile', id)))).toEqual([0, ...Array(29).fill(18)]);
    expect(own.map((id) => offline('suggestions', is('profile', id), isOpen))).toEqual(Array(30).fill(20));
    expect(candidates.slice(0, 107).map((id) => offline('profiles', is('id', id)))).toEqual(
      Array(107).fill(1),
    );
  });

  test('holds their matches, and knows what they have none of', () => {
    const matchesOf = (id: string) => offline('matches', { anyOf: [is('profileA', id), is('profileB', id)] });
    expect([matchesOf(own[0]), matchesOf(own[1]), matchesOf(candidates[0])]).toEqual([1, 0, 0]);
    expect([offline('feedback', is('match', match)), offline('holds', is('customer', contracts[0]))]).toEqual(
      [0, 0],
    );
  });

  test('never says "none" or "all" of what it did not fetch', () => {
    expect(offline('notes', is('profile', stranger))).toBeNull();
    expect(offline('suggestions', is('profile', own[0]), is('status', 'declined'))).toBeNull();
    expect(offline('suggestions', is('profile', own[0]))).toBe('at least 20');
  });
});

describe('an offline pass that meets a colleague’s', () => {
  async function meet(theirs: object) {
    const [swiper, target] = await addPeople(server.owner, 2);
    const { id } = await server.owner.collection('swipes').create({ swiper, target, ...theirs });
    const deliver = outboxSender(mia, me);
    const values = { swiper, target, decision: 'pass', source: 'deck' };
    const delivery = await deliver({
      kind: 'create',
      collection: 'swipes',
      record: newId(),
      values,
      id: newId(),
      label: '',
    });
    return { delivery, deliver, stored: () => server.owner.collection('swipes').getOne(id) };
  }

  test('pass is done', async () => {
    const { delivery, stored } = await meet({ decision: 'pass' });
    expect(delivery).toEqual({ row: await stored() });
  });

  test('like shows both, and either can be kept', async () => {
    const { delivery, deliver, stored } = await meet({ decision: 'like', reason: 'Her humour' });
    const { refusal, toReview } = delivery as { refusal: never; toReview: Write & { kind: 'update' } };
    const theirs = conflictsOf(refusal);
    expect([toReview.values.decision, theirs.decision]).toEqual(['pass', 'like']);
    expect(reworked(toReview, toReview.values, theirs, 'theirs')).toBeUndefined();
    await deliver(reworked(toReview, toReview.values, theirs, 'mine')!);
    expect(await stored()).toMatchObject({ decision: 'pass', reason: '', source: 'deck', enteredBy: me });
  });
});

describe('a write that waited while its person was merged', () => {
  let anna: string, twin: string, ben: string, contract: string, absorbed: string;
  const send = (intent: object) => outboxSender(mia, me)({ ...intent, id: newId(), label: '' } as Write);
  const create = (collection: string, values: object) =>
    send({ kind: 'create', collection, record: newId(), values });
  const edit = (collection: string, record: string, values: object, expected = {}) =>
    send({ kind: 'update', collection, record, values, expected });
  const merge = (survivor: string, twin: string) => send(actionOf(PRIVACY_API.merge, { survivor, twin }));

  beforeAll(async () => {
    let between: string;
    [anna, between, twin, ben] = await addPeople(server.owner, [
      { name: 'Anna', city: 'Bonn' },
      'Ana',
      'Anne',
      'Ben',
    ]);
    const contracts = await createAll('customers', [{ profile: anna }, { profile: twin }]);
    [contract, absorbed] = contracts.map(({ id }) => id);
    await merge(between, twin);
    await merge(anna, between);
  });

  test('goes to the survivor, through two merges, and its text stays as typed', async () => {
    expect(await create('notes', { profile: twin, text: twin })).toMatchObject({
      row: { profile: anna, text: twin },
    });
    expect(await edit('profiles', ben, { neverIntroduce: [twin, anna] })).toMatchObject({
      row: { neverIntroduce: [anna] },
    });
    expect(await createAll('notes', [{ profile: twin, text: 'In a batch' }])).toMatchObject([
      { profile: anna },
    ]);
  });

  test('goes to the contract that absorbed the twin’s', async () => {
    const task = { customer: absorbed, title: 'Call', due: '2030-01-01' };
    expect(await create('tasks', task)).toMatchObject({ row: { customer: contract, profile: anna } });
    expect(await edit('customers', absorbed, { matchmaker: me })).toMatchObject({
      row: { id: contract, matchmaker: me },
    });
  });

  test('counts as the survivor’s answer, and can meet another of hers', async () => {
    const answer = (decision: string) => create('swipes', { swiper: twin, target: ben, decision });
    expect(await answer('like')).toMatchObject({ row: { swiper: anna } });
    expect(await answer('pass')).toMatchObject({ refusal: { status: 409 } });
  });

  test('edits the survivor, and asks where she differs', async () => {
    expect(await edit('profiles', twin, { occupation: 'Cook' }, { occupation: '' })).toMatchObject({
      row: { id: anna, occupation: 'Cook' },
    });
    expect(await edit('profiles', twin, { city: 'Ulm' }, { city: '' })).toMatchObject({
      refusal: { status: 409 },
      toReview: { record: anna },
    });
  });

  test('changes the survivor in bulk, but never deletes her', async () => {
    const bulk = (change: object) =>
      server.owner.send(LISTS_API.bulk.path, {
        method: 'POST',
        body: { collection: 'profiles', ids: [twin], ...change },
      });
    await bulk({ set: { status: 'paused' } });
    await bulk({ delete: true });
    expect(await server.owner.collection('profiles').getOne(anna)).toMatchObject({ status: 'paused' });
  });
});
