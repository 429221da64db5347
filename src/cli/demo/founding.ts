// The agency as it is on the first day of its history. All of this is safe to repeat after an interruption.
import type { BatchService } from 'pocketbase';
import { createMissing, ingest, readAll } from '@/cli/client/records';
import { SAMPLE_TAG } from '@/cli/sample/person';
import { Random } from '@/cli/sample/random';
import type { Member } from '@/cli/sample/taste';
import { AGENCY_ID } from '@/domain/agency';
import type { AlertRule } from '@/domain/alert';
import { chunksOf } from '@/domain/chunks';
import type { CustomField } from '@/domain/customField';
import type { Id } from '@/domain/ids';
import type { Package } from '@/domain/package';
import { addDays, type CalendarDate, DAY_MS } from '@/domain/time';
import { dateIn } from '@/domain/zonedTime';
import { DIETS, inventPerson, PETS, willing } from './people';
import { portraitOf } from './portrait';
import { type OnSale, sell, SOURCES } from './sales';
import { SCENES } from './wall';
import { anyColleague, type Team } from './world';

const PEOPLE = 330;
const CUSTOMERS = 18;
const LEADS = 10;
/** As an import leaves them, for the owner to record in bulk. */
const WITHOUT_CONSENT = 12;
/** People who signed up a second time, so that there are duplicates to review. */
const TWINS = 3;
const PORTRAITS_A_BATCH = 10;

const AGENCY = {
  name: 'Linden & Lark',
  phoneRegion: 'DE',
  currency: 'EUR',
  joinOpen: true,
  joinNotice: 'This is a sample agency. Please enter no real details.',
};

const PACKAGES: Omit<Package, 'id' | 'created' | 'retired'>[] = [
  {
    name: 'Discovery',
    price: 149_000,
    introductions: 3,
    termDays: 100,
    rhythmDays: 21,
    creditRule: 'contacts released',
  },
  {
    name: 'Classic',
    price: 290_000,
    introductions: 5,
    termDays: 182,
    rhythmDays: 28,
    creditRule: 'contacts released',
  },
  {
    name: 'Signature',
    price: 590_000,
    introductions: 10,
    termDays: 365,
    rhythmDays: 30,
    creditRule: 'date held',
  },
];

const QUESTIONS: Partial<CustomField>[] = [
  { name: 'Diet', prompt: 'What do you like to eat?', options: DIETS, onCard: true },
  { name: 'Pets', type: 'choices', prompt: 'Do you live with animals?', options: PETS, onCard: true },
  { name: 'Sundays', type: 'longText', prompt: 'What does a good Sunday look like?' },
];

const ALERT_RULES: Partial<AlertRule>[] = [
  { kind: 'above', figure: 'overdue', threshold: 25, note: 'Share out the customers who are waiting.' },
];

function firstPeople(random: Random, nowMs: number): Member[] {
  const people = Array.from({ length: PEOPLE }, (_, serial) => {
    const person = inventPerson(random, serial, nowMs - random.integer(50, 300) * DAY_MS);
    if (serial < CUSTOMERS + LEADS) return willing(person);
    return serial < CUSTOMERS + LEADS + WITHOUT_CONSENT ? { ...person, consent: [] } : person;
  });
  const twins = people.slice(-TWINS).map((one) => ({
    ...one,
    id: random.id(),
    phone: '',
    occupation: 'Freelancer',
    consent: [],
    tags: [SAMPLE_TAG],
  }));
  return [...people, ...twins];
}

async function batchOfPortraits(team: Team, people: Member[]): Promise<BatchService> {
  const batch = anyColleague(team, people[0]?.id ?? '').createBatch();
  for (const person of people)
    batch.collection('profiles').update(person.id, { photos: [await portraitOf(person)] });
  return batch;
}

async function addPortraits(team: Team, people: Member[]): Promise<void> {
  const known = await readAll(team.owner, 'profiles', ['photos']);
  const faceless = people.filter(({ id }) => known.some((one) => one.id === id && one.photos.length === 0));
  let stored: Promise<unknown> = Promise.resolve();
  for (const some of chunksOf(faceless, PORTRAITS_A_BATCH)) {
    // The next ones are drawn while the server stores the last.
    const [batch] = await Promise.all([batchOfPortraits(team, some), stored]);
    stored = batch.send();
  }
  await stored;
}

async function addCustomers(
  team: Team,
  random: Random,
  people: Member[],
  packages: OnSale[],
  today: CalendarDate,
): Promise<void> {
  const known = await readAll(team.owner, 'customers', ['profile', 'granted']);
  const colleagues = [...team.colleagues];
  for (const [index, { id: profile }] of people.slice(0, CUSTOMERS + LEADS).entries()) {
    const [matchmaker, colleague] = colleagues[index % colleagues.length] ?? ['', team.owner];
    const hasBought = index < CUSTOMERS;
    const daysAgo = hasBought ? random.integer(12, 52) : random.integer(0, 11);
    const leadOn = addDays(today, -daysAgo);
    const customer = known.find((one) => one.profile === profile);
    const lead = { profile, matchmaker, source: random.weighted(SOURCES), leadOn };
    if (!customer) await colleague.collection('customers').create(lead);
    if (hasBought && !customer?.granted)
      await sell(colleague, random, packages, { profile, startsOn: addDays(leadOn, 12) });
  }
}

export async function foundAgency(team: Team, nowMs: number, timeZone: string): Promise<void> {
  const { owner } = team;
  const random = new Random('founding');
  const withIds = <Row>(rows: Row[]): (Row & { id: Id })[] =>
    rows.map((row) => ({ ...row, id: random.id() }));
  const packages = withIds(PACKAGES);
  await owner.collection('agency').update(AGENCY_ID, AGENCY);
  await createMissing(owner, 'packages', packages);
  const questions = QUESTIONS.map((question) => ({ ...question, section: 'Day to day', onJoinForm: true }));
  await createMissing(owner, 'customFields', withIds(questions));
  const view = { name: 'Women in their thirties', parameters: 'status=active&gender=woman&age=30..39' };
  await createMissing(owner, 'savedViews', withIds([{ ...view, list: 'profiles' as const }]));
  await createMissing(owner, 'alertRules', withIds(ALERT_RULES));
  await createMissing(owner, 'scenes', withIds(SCENES));

  const people = firstPeople(random, nowMs);
  await ingest(anyColleague(team, 'import'), { profiles: people, batch: random.id() });
  const today = dateIn(nowMs, timeZone);
  await Promise.all([addPortraits(team, people), addCustomers(team, random, people, packages, today)]);
}
