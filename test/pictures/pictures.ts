import type { Page } from 'playwright-core';
import type PocketBase from 'pocketbase';
import { call } from '@/protocol/endpoint';
import { EVENINGS_API } from '@/protocol/evenings';
import { eveningLink, listLink, personLink, workbenchLink } from '@/ui/navigation/links';
import { openPage, waitForConnection } from '../support/browser';
import { press } from '../support/calls';
import { issueLink } from '../support/guests';
import { startServer } from '../support/server';

interface Studio {
  url: string;
  owner: PocketBase;
  timezoneId: string;
  take(page: Page): Promise<void>;
}

type Stage = (studio: Studio) => Promise<void>;

const DESK = { width: 1440, height: 900 };
const PHONE = { width: 390, height: 780 };

const PEOPLE = `Full name,E-mail,Mobile,Gender,Looking for,Date of birth,Town,Job
Anna Sample,anna@example.com,+49 30 23125001,Woman,Men,1988-04-23,Berlin,Architect
Ben Sample,ben@example.com,+49 30 23125002,Man,Women,1985-11-02,Potsdam,Teacher
Cleo Sample,cleo@example.com,+49 30 23125003,Woman,Women,1991-07-19,Berlin,Vet`;

const first = (owner: PocketBase, collection: string, filter: string, sort = '-created') =>
  owner.collection(collection).getFirstListItem(filter, { sort });

const PAYING = 'unpaid > 0 && customer.status = "active" && customer.owed > 0';

/** Someone who has paid some instalments, and has had time to be introduced. */
const aCustomer = (owner: PocketBase) => first(owner, 'instalments', PAYING, 'created');

const aPlannedEvening = (owner: PocketBase) => first(owner, 'evenings', 'status != "released"');

const desk =
  (
    address: string | ((owner: PocketBase) => Promise<string>),
    act?: (page: Page) => Promise<unknown>,
  ): Stage =>
  async ({ url, owner, timezoneId, take }) => {
    const path = typeof address === 'string' ? address : await address(owner);
    const page = await openPage(url + path, { as: owner, viewport: DESK, timezoneId });
    await waitForConnection(page);
    await act?.(page);
    await take(page);
  };

const inNewAgency =
  (stage: Stage): Stage =>
  async (studio) => {
    const { url, owner, stop } = await startServer();
    await stage({ ...studio, url, owner }).finally(stop);
  };

const person = (tab?: string) => desk(async (owner) => personLink((await aCustomer(owner)).profile, tab));

const WELL_SUPPLIED = `status = "active" && profile.city = "Berlin" && profile.gender = "woman"
  && profile.seeking ~ '"man"' && profile.availability = ""`;

const workbench = (act?: (page: Page) => Promise<unknown>) =>
  desk(
    async (owner) => workbenchLink((await first(owner, 'customers', WELL_SUPPLIED)).id),
    async (page) => {
      await page.getByRole('region', { name: 'Best candidates' }).getByRole('link').first().click();
      await act?.(page);
    },
  );

async function clientPage({ url, owner, take }: Studio) {
  const { profile } = await first(owner, 'suggestions', 'status = "sent" && first = "customer"');
  const { secret } = await issueLink(owner, profile);
  await take(await openPage(`${url}/link#${secret}`, { viewport: PHONE }));
}

async function wallDuringRound({ url, owner, take }: Studio) {
  const page = await openPage(`${url}/lobby`, { viewport: { width: 1440, height: 810 } });
  const code = await page.getByTestId('pairing-code').innerText();
  await owner.send('/api/matchdeck/displays/approve', {
    method: 'POST',
    body: { code, name: 'Sample wall' },
  });
  await call(owner, EVENINGS_API.nextRound, { id: (await aPlannedEvening(owner)).id });
  await page
    .getByText(/Round \d/)
    .first()
    .waitFor();
  await take(page);
}

/** By the name of the file. The evening is last, since starting it changes the demo. */
export const PICTURES: Record<string, Stage> = {
  'first-steps': inNewAgency(desk('/')),
  import: inNewAgency(
    desk('/import', (page) =>
      page
        .locator('input[type=file]')
        .setInputFiles({ name: 'people.csv', mimeType: 'text/csv', buffer: Buffer.from(PEOPLE) }),
    ),
  ),
  home: desk('/'),
  person: person(),
  money: person('money'),
  privacy: person('privacy'),
  diary: desk('/diary'),
  leads: desk('/leads'),
  profiles: desk(listLink('profiles')),
  suggestions: workbench(),
  pitch: workbench((page) => press(page.getByRole('region', { name: 'Comparison' }), 'Pitch')),
  link: clientPage,
  matches: desk(listLink('matches', { view: 'board' }), (page) =>
    page.locator('main img').nth(60).waitFor({ state: 'attached' }),
  ),
  reports: desk('/reports'),
  cockpit: desk('/cockpit'),
  scenes: desk('/scenes?open=dates'),
  feed: desk('/livefeed'),
  'evening-guests': desk(async (owner) => eveningLink((await aPlannedEvening(owner)).id)),
  'evening-wall': wallDuringRound,
};
