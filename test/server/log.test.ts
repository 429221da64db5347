import { once } from 'node:events';
import { EventSource } from 'eventsource';
import { newId } from '@/domain/ids';
import { DOORBELL } from '@/protocol/log';
import { eventually } from '../support/eventually';
import { addPeople, eventsAfter, freshSwipes, ingest, next, refusal, swipe } from '../support/records';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;
beforeAll(async () => (server = await startServer()));
afterAll(() => server.stop());

const head = async () => (await server.snapshot()).head;
const pull = (query: object, client = server.owner) => client.send('/api/matchdeck/events', { query });

async function loggedBy(work: () => Promise<unknown>) {
  const before = await head();
  await work();
  return eventsAfter(server.owner, before);
}

describe('an event', () => {
  test('holds the row, the change and who made it', async () => {
    const colleague = await server.addUser('matchmaker');
    const id = newId();
    const [created, updated, deleted] = await loggedBy(async () => {
      await colleague.collection('profiles').create({ id, name: 'Anna Sample', interests: ['cello'] });
      await colleague.collection('profiles').update(id, { name: 'Anna Sample', city: 'Köln', tags: ['new'] });
      await server.owner.collection('profiles').delete(id);
    });
    const actor = colleague.authStore.record!.id;
    expect(created).toMatchObject({ type: 'profile.created', record: id, people: [id], actor, before: null });
    expect(created.data).toMatchObject({
      name: 'Anna Sample',
      interests: ['cello'],
      tags: [],
      status: 'active',
    });
    expect(updated).toMatchObject({ type: 'profile.updated', actor, counts: [] });
    expect([updated.before, updated.data]).toEqual([
      { city: '', location: { lat: 0, lon: 0 }, tags: [] },
      { city: 'Köln', location: { lat: 50.93, lon: 6.95 }, tags: ['new'] },
    ]);
    expect(deleted).toMatchObject({ type: 'profile.deleted', data: null, counts: [['profiles', null, -1]] });
  });

  test('is not written for an edit that changes nothing', async () => {
    const [id] = await addPeople(server.owner, [{ name: 'Same', consent: [], custom: { b: '1', a: '2' } }]);
    const profiles = server.owner.collection('profiles');
    expect(await loggedBy(async () => profiles.update(id, await profiles.getOne(id)))).toEqual([]);
  });

  test('is written whoever writes: a batch, the admin, or plain SQL', async () => {
    const events = await loggedBy(async () => {
      const batch = server.owner.createBatch();
      for (const name of ['One', 'Two']) batch.collection('profiles').create({ name });
      await batch.send();
      await server.admin.collection('profiles').create({ name: 'Three' });
      await server.admin.sql.run(`UPDATE profiles SET city = 'Ulm' WHERE name = 'Three'`);
    });
    const [owner, admin] = [server.owner, server.admin].map((client) => client.authStore.record!.id);
    expect(events.map(({ actor }) => actor)).toEqual([owner, owner, admin, '']);
  });

  test('goes with its change when a batch fails half-way', async () => {
    const batch = server.owner.createBatch();
    batch.collection('profiles').create({ name: 'Fine' });
    batch.collection('profiles').create({ name: 'Child', birthDate: '2024-01-01' });
    expect(await loggedBy(() => refusal(batch.send()))).toEqual([]);
  });

  test('never holds a password, a token key or a colleague’s email', async () => {
    const [created] = await loggedBy(() => server.addUser('viewer'));
    expect(Object.keys(created.data).sort()).toEqual([
      'avatar',
      'created',
      'disabled',
      'id',
      'name',
      'role',
      'username',
    ]);
  });

  test.each(['customers', 'swipes'])('covers a field that the admin adds to %s', async (collection) => {
    const { fields } = await server.admin.collections.getOne(collection);
    await server.admin.collections.update(collection, {
      fields: [...fields, { type: 'text', name: 'shoeSize' }],
    });
    const [profile, target] = await addPeople(server.owner, 2);
    const row = collection === 'swipes' ? { swiper: profile, target, decision: 'pass' } : { profile };
    const [event] = await loggedBy(() =>
      server.owner.collection(collection).create({ ...row, shoeSize: '41' }),
    );
    expect(event.data.shoeSize).toBe('41');
  });
});

describe('the log', () => {
  test('cannot be altered, even by the admin', async () => {
    const { admin } = server;
    const before = await eventsAfter(server.owner);
    const { id } = await admin.collection('events').getFirstListItem('seq = 1');
    await refusal(admin.collection('events').update(id, { type: 'x' }));
    await refusal(admin.collection('events').delete(id));
    await refusal(admin.collection('events').create({ seq: before.length + 1, type: 'swipe.created' }));
    await refusal(admin.collections.truncate('events'));
    await refusal(admin.collections.delete('events'));
    await refusal(admin.collections.update('swipes', { name: 'votes' }));
    await refusal(admin.sql.run(`UPDATE events SET data = '{}'`));
    await refusal(admin.sql.run('DELETE FROM events'));
    expect(await eventsAfter(server.owner)).toEqual(before);
  });

  test('is served oldest first, 1,000 at a time, without gaps', async () => {
    await ingest(server.owner, { swipes: next(freshSwipes(await addPeople(server.owner, 40)), 1000) });
    const page = await pull({ after: 0 });
    expect(page).toMatchObject({ reset: false, head: await head() });
    expect(page.events).toHaveLength(1000);
    const all = await eventsAfter(server.owner);
    expect(all.map(({ seq }) => seq)).toEqual(Array.from({ length: page.head }, (_, index) => index + 1));
  });

  test('says reset to a cursor from another history', async () => {
    const { head, tag } = await server.snapshot();
    expect(await pull({ after: head, tag })).toMatchObject({ reset: false, events: [] });
    expect(await pull({ after: head - 1, tag })).toMatchObject({ reset: true, events: [] });
    expect(await pull({ after: head + 1 })).toMatchObject({ reset: true, events: [] });
    expect((await refusal(pull({ after: 'soon' }))).response.data).toHaveProperty('after');
  });

  test('gives a display the same numbers without the people', async () => {
    const display = await server.addDisplay();
    const [forStaff, forDisplay] = [await pull({ after: 0 }), await pull({ after: 0 }, display)];
    const anonymous = forStaff.events.map(({ seq, tag, type, at, counts, batch }) => ({
      seq,
      tag,
      type,
      at,
      counts,
      batch,
    }));
    expect(forDisplay.events).toEqual(anonymous);
    expect(forDisplay.people).toEqual([]);
    expect(forStaff.people).toContainEqual(expect.objectContaining({ name: 'Sample 1' }));
  });

  test('counts a swipe at its own time, and moves the count when the time is corrected', async () => {
    const [a, b] = await addPeople(server.owner, 2);
    const minute = Date.parse('2025-01-16T19:04:00Z') / 60_000;
    const [created, updated] = await loggedBy(async () => {
      const { id } = await swipe(server.owner, a, b, 'pass', { at: '2025-01-16T20:04:30+01:00' });
      await server.owner.collection('swipes').update(id, { at: '2025-01-16T19:05:00Z' });
    });
    expect(created.counts).toEqual([['swipes', minute, 1]]);
    expect(updated.counts).toEqual([
      ['swipes', minute, -1],
      ['swipes', minute + 1, 1],
    ]);
  });

  test('replays to the tables and the counters after all of this', async () => {
    expect(await server.run('verify')).toMatchObject({ code: 0 });
  });
});

test('not even the admin can take the doorbell away', async () => {
  const { collection, id } = DOORBELL;
  const bells = server.admin.collection(collection);
  expect((await refusal(bells.delete(id))).message).toContain('Live screens listen');
  await refusal(server.admin.collections.truncate(collection));
  await refusal(server.admin.sql.run(`DELETE FROM ${collection}`));
  await refusal(server.admin.sql.run(`UPDATE ${collection} SET id = 'another00000000'`));
  const [added] = await loggedBy(() => addPeople(server.owner, 1));
  expect((await bells.getOne(id)).head).toBe(added.seq);
});

test('even in a rush, the first write after a pull rings the doorbell', async () => {
  const swipes = freshSwipes(await addPeople(server.owner, 30));
  const send = () => server.owner.collection('swipes').create(swipes.next().value!);
  const rungAt = async () => (await server.owner.collection('doorbell').getFirstListItem('')).head;
  for (let round = 0; round < 5; round += 1) {
    await Promise.all(Array.from({ length: 25 }, send));
    const pulled = await head();
    await send();
    await eventually(async () => expect(await rungAt()).toBeGreaterThan(pulled));
  }
});

test('only staff and displays may listen to the doorbell', async () => {
  const subscribe = async (client: typeof server.owner) => {
    const stream = new EventSource(`${server.url}/api/realtime`);
    const [{ lastEventId: clientId }] = await once(stream, 'PB_CONNECT');
    const body = { clientId, subscriptions: [`${DOORBELL.collection}/${DOORBELL.id}`] };
    const status = await client.send('/api/realtime', { method: 'POST', body }).then(
      () => 204,
      (error) => error.status,
    );
    stream.close();
    return status;
  };
  const others = [
    await server.addDisplay(),
    server.guest,
    await server.addUser('integration'),
    await server.addUser(''),
  ];
  expect(await Promise.all([server.owner, ...others].map(subscribe))).toEqual([204, 204, 401, 403, 403]);
});
