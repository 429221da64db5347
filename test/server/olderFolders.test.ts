import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { call } from '@/protocol/endpoint';
import { MESSAGES_API } from '@/protocol/sending';
import { allRows, type AsMade, BACKUP, ERASED_NAME, RECORD } from '../fixtures/dataFolder';
import { addPool } from '../support/guests';
import { startMailServer } from '../support/mailServer';
import { PIXEL } from '../support/pixel';
import { addPeople, eventsAfter, swipe } from '../support/records';
import { ROOT, startServer, type TestServer } from '../support/server';
import { tracesIn } from '../support/traces';

const FIXTURES = path.join(ROOT, 'test/fixtures');

/** The server changes these by itself as days pass, and logs that. */
const AGEING = ['customers', 'holds', 'tasks', 'links', 'applications', 'alerts', 'messages'];

describe.each(readdirSync(FIXTURES).filter((name) => name.endsWith('.zip')))(
  'the folder in %s',
  (archive) => {
    const { [RECORD]: record, ...files } = unzipSync(readFileSync(path.join(FIXTURES, archive)));
    const asMade: AsMade = JSON.parse(strFromU8(record));
    let server: TestServer;
    beforeAll(async () => (server = await startServer({ files })));
    afterAll(() => server.stop());

    test('has every row and every event', async () => {
      const [rows, events] = [await allRows(server.admin), await eventsAfter(server.owner)];
      expect(events.slice(0, asMade.events.length)).toMatchObject(asMade.events);
      const changedSince = new Set(events.slice(asMade.events.length).map((event) => event.record));
      for (const [name, made] of Object.entries(asMade.rows)) {
        const kept = made.filter(({ id }) => !(AGEING.includes(name) && changedSince.has(id)));
        expect(kept.map(({ id }) => rows[name].find((row) => row.id === id))).toMatchObject(kept);
      }
    });

    test('puts no stored text on a card, and has an order for cities', async () => {
      const profiles = await server.owner.collection('profiles').getFullList();
      expect(profiles.filter(({ summary, sortCity }) => summary !== '' || !sortCity)).toEqual([]);
    });

    if (!asMade.rows.scenes)
      test('keeps what its display and its cockpit showed', async () => {
        const [{ id }] = asMade.rows.displays;
        const display = await server.admin.collection('displays').impersonate(id, 60);
        for (const client of [display, server.owner])
          expect((await client.send('/api/matchdeck/board', {})).schedule.usual).toEqual([
            'pulse',
            'rhythm',
            'journey',
          ]);
        const { alerts, scenes } = await display.send('/api/matchdeck/board', {});
        expect(alerts).toMatchObject([{ kind: 'below', figure: 'swipes', threshold: 1000 }]);
        expect(
          scenes[0].tiles.map(({ figure, form }: Record<string, string>) => figure ?? form).join(' '),
        ).toBe('swipes likeRate matches introductions lastHour activity');
      });

    if (asMade.feed)
      test('serves a calendar at the address that it gave out', async () => {
        expect(await (await fetch(server.url + asMade.feed)).text()).toContain('BEGIN:VCALENDAR');
      });

    test('finds a person by a note, serves her photo, and takes new swipes', async () => {
      const { owner } = server;
      const { items } = await owner.send('/api/matchdeck/search', {
        method: 'POST',
        body: { text: 'bassoon' },
      });
      expect(items).toMatchObject([{ name: 'Anna Sample' }]);
      const anna = await owner.collection('profiles').getOne(items[0].id);
      const photo = await fetch(
        owner.files.getURL(anna, anna.photos[0], { token: await owner.files.getToken() }),
      );
      expect(Buffer.from(await photo.arrayBuffer())).toEqual(PIXEL);

      const [newcomer] = await addPeople(owner, 1);
      await swipe(owner, anna.id, newcomer);
      await swipe(owner, newcomer, anna.id);
      expect((await server.snapshot()).totals.matches).toBe(asMade.rows.matches.length + 1);
      expect(await server.run('verify')).toMatchObject({ code: 0 });
    });

    test('mails nobody of what happened before the upgrade', async () => {
      const mail = await startMailServer();
      await server.admin.settings.update({ smtp: mail.smtp });
      for (const { id } of await server.admin.crons.getFullList()) await server.admin.crons.run(id);
      // Messages leave in order, so whatever else was due has left before this one.
      const [profile] = await addPool(server.owner, ['Last']);
      await call(server.owner, MESSAGES_API.send, { kind: 'link', profile });
      await mail.mailTo('last@');
      await mail.settled();
      await mail.stop();
      expect(mail.inbox).toEqual([]);
      expect(await server.owner.collection('messages').getFullList()).toHaveLength(
        (asMade.rows.messages?.length ?? 0) + 1,
      );
    });

    test('restores its backup, without the person who was erased after it', async () => {
      expect(await server.run('restore', BACKUP)).toMatchObject({ code: 0 });
      expect((await server.snapshot()).totals.profiles).toBe(asMade.rows.profiles.length);
      expect(tracesIn(server.data, [ERASED_NAME])).toEqual([]);
      expect(await server.run('verify')).toMatchObject({ code: 0 });
    });
  },
);
