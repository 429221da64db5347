// What the stories of the simulation share.
import type PocketBase from 'pocketbase';
import type { Crowd } from '@/cli/sample/crowd';
import { Random } from '@/cli/sample/random';
import type { Member } from '@/cli/sample/taste';
import type { CollectionName, Rows } from '@/domain/collections';
import { consentTo } from '@/domain/consent';
import type { Customer } from '@/domain/customer';
import type { Id } from '@/domain/ids';
import type { Match } from '@/domain/match';
import type { Package } from '@/domain/package';
import { type CalendarDate, DAY_MS } from '@/domain/time';
import { dateIn } from '@/domain/zonedTime';
import type { Act } from './acts';
import type { DemoClock } from './clock';
import type { Span } from './rhythm';

/** The server credits work to whoever is signed in, so each has a client of their own. */
export interface Team {
  owner: PocketBase;
  /** The integration that sends the swipes of the agency's app. */
  app: PocketBase;
  colleagues: Map<Id, PocketBase>;
  /** Of all the sample accounts. Anyone else is a visitor. */
  ids: Id[];
}

export interface World extends Team {
  clock: DemoClock;
  timeZone: string;
  /** When the demo was first started. */
  startedMs: number;
  random: Random;
  /** The sample people. The simulation speaks for nobody else. */
  people: Map<Id, Member>;
  /** Those who use the app. Customers leave the search to their matchmaker. */
  crowd: Crowd;
  /** The pairs that have been pitched or have answered, by `pairKey`. */
  acquainted: Set<string>;
  packages: Package[];
  /** Keeps each new person's email and phone unique. */
  nextSerial: () => number;
  /** When the server refused a step for a person, or their contract ended or paused. They are left alone for a day. */
  restingSince: Map<Id, number>;
}

/** The world during one span of time. */
export interface Turn extends World, Span {
  /** Leads and running contracts, as they were when the span began. */
  customers: Customer[];
  /** Those that have neither ended nor become a relationship. */
  matches: Match[];
  /** A sample person who is not resting, and whom no visitor is dealing with. */
  isFree: (person: Id) => boolean;
}

/** Reads the agency as it is, and says what happens next. What falls after the span waits for a later turn. */
export type Story = (turn: Turn) => Act[] | Promise<Act[]>;

export const pairKey = (a: Id, b: Id): string => (a < b ? a + b : b + a);

export const todayIn = ({ clock, timeZone }: World): CalendarDate => dateIn(clock.nowMs, timeZone);

/** The first start has a minute for 90 days, so only the last of them get every mail, note and task. */
export const isRecent = (epochMs: number, days = 7): boolean => epochMs > Date.now() - days * DAY_MS;

export const rowsOf = <Name extends CollectionName>(
  { owner }: Team,
  collection: Name,
  filter: string,
): Promise<Rows[Name][]> => owner.collection<Rows[Name]>(collection).getFullList({ filter });

export const anyColleague = ({ colleagues, owner }: Team, seed: string): PocketBase =>
  new Random(seed).pick([...colleagues.values()]) ?? owner;

/** The matchmaker of the first of these people who has one, or else always the same colleague. */
export function colleagueFor(turn: Turn, ...people: Id[]): PocketBase {
  const customer = turn.customers.find(({ profile }) => people.includes(profile));
  return turn.colleagues.get(customer?.matchmaker ?? '') ?? anyColleague(turn, people.join());
}

/** Some sample people are not, on purpose. */
export const isAvailable = (person: Member | undefined): person is Member =>
  person?.status === 'active' &&
  person.availability !== 'relationship' &&
  consentTo(person, 'matchmaking') === true &&
  consentTo(person, 'sharing') === true;
