// A TV's own browser, from the lobby through every scene to a restart of the server.
import { STARTING_KEYS } from '@/domain/cockpit/scene';
import { HOUR_MS, toInstant } from '@/domain/time';
import { addEvening, sampleGuest } from '../support/evenings';
import { eventually } from '../support/eventually';
import { addPeople, freshSwipes, ingest, next, swipe } from '../support/records';
import { addScene, crowdedScene, number, OVERFLOW } from '../support/scenes';
import { startServer, type TestServer } from '../support/server';
import { browserOf, connection, type Driver, elementAt, testId, text } from './drivers/browser';
import { openChromium87 } from './drivers/chromium87';

const SWIPES = 600;

let server: TestServer;
let tv: ReturnType<typeof browserOf<Driver>>;

beforeAll(async () => {
  tv = browserOf('chromium87', openChromium87());
  server = await startServer();
  const swipes = next(freshSwipes(await addPeople(server.owner, 30)), SWIPES);
  await ingest(server.owner, {
    swipes: swipes.map((one, index) => ({ ...one, at: toInstant(Date.now() - (index / 25) ** 2 * HOUR_MS) })),
  });
  await tv.resize(1920, 1080);
});
afterAll(() => Promise.all([tv.close(), server.stop()]));

const swipesInAll = (count: number) => testId('total-swipes', `@data-value="${count}"`);

test('it is paired, shows every scene, is live again after a restart of the server, and shows an evening', async () => {
  const { owner } = server;
  await tv.goto(server.url);
  await tv.sees(text('This browser is too old for this page'));
  expect(await tv.evaluate('navigator.userAgent')).toContain('Chrome/87.');
  await tv.photograph('desk-page');

  await tv.press(text('Put the cockpit on this screen'));
  await tv.sees(testId('pairing-code'));
  await tv.photograph('lobby');
  const code = await tv.evaluate(`${elementAt(testId('pairing-code'))}.textContent`);
  await owner.send('/api/matchdeck/displays/approve', { method: 'POST', body: { code, name: 'Reception' } });
  await tv.sees(connection('connected'));
  await tv.sees(swipesInAll(SWIPES));

  const [a, b, c] = await addPeople(owner, 3);
  await swipe(owner, a, b);
  await swipe(owner, b, a);
  await tv.sees(testId('celebration'));
  await tv.photograph('celebration');
  await owner
    .collection('alertRules')
    .create({ kind: 'above', figure: 'matches', threshold: 0, anyTime: true });
  await tv.sees(testId('alert-banner'));

  const [{ id }] = await owner.collection('displays').getFullList();
  const split = number('matches', 'thisYear', { form: 'split', by: 'matchmaker' });
  const composed = [crowdedScene(8, 0), crowdedScene(5, 3), [number('swipes', 'thisYear'), split]];
  const scenes: string[] = [...STARTING_KEYS];
  for (const tiles of composed) scenes.push(await addScene(owner, tiles));
  for (const [place, scene] of scenes.entries()) {
    await owner.collection('displays').update(id, { scenes: [scene] });
    await tv.sees(testId('scene', `@data-scene="${scene}"`));
    for (const [width, height] of [
      [1080, 1920],
      [1280, 720],
      [1920, 1080],
    ]) {
      await tv.resize(width, height);
      // The text is sized by the screen, so a stylesheet that was not understood shows here.
      const fontPx = width > height ? height / 44 : width / 47;
      const measured = `[parseFloat(getComputedStyle(${elementAt(testId('scene'))}).fontSize), ${OVERFLOW}]`;
      await eventually(async () =>
        expect(await tv.evaluate(measured)).toEqual([expect.closeTo(fontPx, 1), 0]),
      );
      await tv.photograph(`scene${place + 1}-${width}`);
    }
  }

  await server.kill();
  await tv.sees(connection('reconnecting'));
  await server.restart();
  await swipe(owner, a, c);
  await tv.sees(connection('connected'));
  await tv.sees(swipesInAll(SWIPES + 3));

  await tv.goto(`${server.url}/cockpit?again`);
  await eventually(async () => expect(await tv.evaluate('location.search')).toBe('?again'));
  await tv.sees(connection('connected'));

  const guests = Array.from({ length: 14 }, (_, n) => sampleGuest(`Guest${n}`, n % 2 ? 'man' : 'woman'));
  await (await addEvening(server, guests)).host('next-round');
  await tv.sees(`${testId('room')}//*[.="Table 7"]`);
  for (const [width, height] of [
    [1080, 1920],
    [1280, 720],
  ]) {
    await tv.resize(width, height);
    const room = elementAt(testId('room'));
    await eventually(async () =>
      expect(await tv.evaluate(`[${room}.scrollWidth, ${room}.scrollHeight]`)).toEqual([width, height]),
    );
    await tv.photograph(`room-${width}`);
  }
});
