// A matchmaker's day, and a client's link, in the engines of Safari and Firefox.
import { eventually } from '../support/eventually';
import { addPool, issueLink, suggest } from '../support/guests';
import { swipe } from '../support/records';
import { OWNER, startServer, type TestServer } from '../support/server';
import { notesOf } from '../support/tablet';
import { browserOf, button, connection, type DeskDriver, field, testId, text } from './drivers/browser';
import { openFirefox } from './drivers/firefox';
import { openWebKit } from './drivers/webkit';

const TABLET = [1180, 820] as const;
const PHONE = [390, 844] as const;

const ADDRESSES = [
  '/cockpit',
  '/livefeed',
  '/library/profiles',
  '/library/customers',
  '/library/matches',
  '/library/suggestions',
  '/library/swipes',
  '/import',
  '/team',
  '/',
];

/** Each call starts a look into the database, and gives what an earlier one found. */
const HAS_COPY = `(indexedDB.open('matchdeck').onsuccess = ({ target: { result: db } }) => {
  db.transaction('copies').objectStore('copies').count().onsuccess = ({ target }) => {
    document.body.dataset.copies = target.result;
    db.close();
  };
}, document.body.dataset.copies === '1')`;

const UNUSED_HEIGHT = `((frame) => frame.offsetHeight - frame.firstChild.offsetHeight)(
  document.querySelector('[data-shape]'))`;

describe.each([
  ['webkit', openWebKit],
  ['firefox', openFirefox],
])('%s', (engine, open) => {
  let server: TestServer;
  let browser: ReturnType<typeof browserOf<DeskDriver>>;

  const visit = (address: string) => browser.goto(server.url + address);
  const card = (name: string) => `//article[@aria-label="${name}"]`;
  const swipesOf = (swiper: string) =>
    server.owner.collection('swipes').getFullList({ filter: `swiper = "${swiper}"`, sort: 'created' });

  async function type(label: string, words: string) {
    await browser.sees(field(label));
    await browser.type(field(label), words);
  }

  async function showsLive(address: string) {
    await eventually(async () => expect(await browser.evaluate('location.pathname')).toBe(address));
    await browser.sees(connection('connected'));
    await browser.sees('//main[.//h1 and not(.//*[@data-view or @aria-label="Loading"])]');
  }

  beforeAll(async () => {
    server = await startServer();
    browser = browserOf(engine, await open());
    const [ada, bo, cem] = await addPool(server.owner, ['Ada', 'Bo', 'Cem']);
    await suggest(server.owner, ada, [bo, cem]);
    await swipe(server.owner, ada, bo);
    await swipe(server.owner, bo, ada);

    await browser.resize(...TABLET);
    await visit('/login');
    await type('Email or username', OWNER.email);
    await type('Password', OWNER.password);
    await browser.photograph('login');
    await browser.press(button('Sign in'));
    await showsLive('/');
  });
  afterAll(() => Promise.all([browser?.close(), server.stop()]));

  test('ten addresses in a row, and Back', async () => {
    for (const address of ADDRESSES) {
      await visit(address);
      await showsLive(address);
      await browser.photograph(address.split('/').at(-1) || 'home');
    }
    for (const address of ADDRESSES.slice(-4, -1).reverse()) {
      await browser.back();
      await showsLive(address);
    }
  });

  test('the feed shows a change as it happens', async () => {
    await visit('/livefeed');
    await showsLive('/livefeed');
    await addPool(server.owner, ['Dora']);
    await browser.sees(testId('feed-row', 'contains(., "Dora")'));
  });

  test('a note that is written while the server is down outlasts a reload, and arrives once', async () => {
    const [eva] = await addPool(server.owner, ['Eva']);
    await visit(notesOf(eva));
    await browser.sees(field('New note'));
    await browser.sees(testId('shell-state', '@data-state="offline-ready"'));
    await eventually(async () => expect(await browser.evaluate(HAS_COPY)).toBe(true));
    await server.kill();
    try {
      await browser.sees(connection('reconnecting'));
      await type('New note', 'Prefers mornings');
      await browser.press(button('Save note'));
      await browser.sees(text('1 unsent'));
      await browser.photograph('offline');
      await visit('/cockpit');
      await browser.sees(text('1 unsent'));
      // From the offline copy, so no page that was left has locked its store.
      await browser.sees(testId('total-profiles'));
    } finally {
      await server.restart();
    }
    await browser.sees(`//body[.${connection('connected')} and not(${text('1 unsent')})]`);
    const notes = await server.owner.collection('notes').getFullList({ filter: `profile = "${eva}"` });
    expect(notes).toMatchObject([{ text: 'Prefers mornings' }]);
  });

  test('the cockpit follows a change of size, with the replay’s time form shut and open', async () => {
    const shape = (condition: string) => `//*[@data-shape and ${condition}]`;
    async function narrowAndWiden() {
      await browser.resize(...PHONE);
      await browser.sees(shape('contains(@data-shape, "phone")'));
      await browser.resize(...TABLET);
      await browser.sees(shape('@data-shape="wide"'));
      await eventually(async () => expect(await browser.evaluate(UNUSED_HEIGHT)).toBe(0));
    }
    await visit('/cockpit');
    await browser.sees(button('Replay from a time'));
    await narrowAndWiden();
    await browser.press(button('Replay from a time'));
    await browser.sees(button('Go'));
    await narrowAndWiden();
    await browser.photograph('time-form');
    await browser.press(button('Go'));
    await browser.sees(connection('replaying'));
    await narrowAndWiden();
  });

  describe('on a phone', () => {
    beforeAll(() => browser.resize(...PHONE));
    afterAll(() => browser.resize(...TABLET));

    test('the deck takes a pass and a like', async () => {
      const [fay, gil, hal] = await addPool(server.owner, ['Fay', 'Gil', 'Hal']);
      await suggest(server.owner, fay, [gil, hal], 'proposed');
      await swipe(server.owner, hal, fay);
      await visit(`/deck?profile=${fay}`);
      await browser.sees(card('Gil'));
      await browser.photograph('deck');
      await browser.press(button('Pass'));
      await browser.sees(card('Hal'));
      await browser.press(button('Like'));
      await browser.sees('//p[contains(., "Hal said yes too")]');
      expect(await swipesOf(fay)).toMatchObject([
        { target: gil, decision: 'pass' },
        { target: hal, decision: 'like' },
      ]);
    });

    test('a client says yes through her private link', async () => {
      const [ida, jon] = await addPool(server.owner, ['Ida', 'Jon']);
      await suggest(server.owner, ida, [jon]);
      const { secret } = await issueLink(server.owner, ida);
      await visit(`/link#${secret}`);
      await browser.sees(card('Jon'));
      await browser.photograph('link');
      await browser.press(button('Yes, let’s meet'));
      await eventually(async () =>
        expect(await swipesOf(ida)).toMatchObject([{ target: jon, decision: 'like', source: 'link' }]),
      );
    });
  });
});
