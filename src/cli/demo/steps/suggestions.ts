import { createMissing, readAll } from '@/cli/client/records';
import { signInAsMatchmaker } from '@/cli/demo/matchmakers';
import type { SeedStep } from '@/cli/demo/step';
import { checksOf, RANKED_FIELDS, type RankedProfile } from '@/domain/suggestions/checks';
import { consentTo } from '@/domain/consent';
import type { SuggestionStatus } from '@/domain/suggestion';
import { type CalendarDate, DAY_MS, toInstant } from '@/domain/time';
import { dateIn } from '@/domain/zonedTime';

const OPEN_DAYS = 10;
const OPEN: SuggestionStatus[] = ['proposed', 'proposed', 'shortlisted', 'sent'];
const CLOSED: SuggestionStatus[] = ['accepted', 'declined', 'declined', 'withdrawn'];

const isAvailable = (person: RankedProfile): boolean =>
  person.status === 'active' && consentTo(person, 'matchmaking') === true;

const suits = (asker: RankedProfile, other: RankedProfile, today: CalendarDate): boolean =>
  checksOf(asker, other, today).every(({ verdict }) => verdict !== 'missed');

/** A matchmaker's own picks among neighbours. The server gives each its chance and its reasons. */
export const seedSuggestions: SeedStep = async ({ client, random, nowMs, timeZone }) => {
  // The server judges the musts as of now, also when an interrupted seeding goes on days later.
  const today = dateIn(Date.now(), timeZone);
  const [people, customers, swipes] = await Promise.all([
    readAll(client, 'profiles', [...RANKED_FIELDS, 'city']),
    readAll(client, 'customers', ['profile', 'matchmaker', 'status', 'termStart']),
    readAll(client, 'swipes', ['swiper', 'target']),
  ]);
  const answered = new Set(swipes.flatMap(({ swiper, target }) => [swiper + target, target + swiper]));
  const onHold = new Set(
    customers.filter(({ status }) => status === 'on hold').map(({ profile }) => profile),
  );
  const pool = people.filter((one) => isAvailable(one) && consentTo(one, 'sharing') && !onHold.has(one.id));

  const suggestions = customers.flatMap((customer) => {
    const person = people.find(({ id }) => id === customer.profile);
    if (!person || !isAvailable(person) || customer.status !== 'active') return [];
    const candidates = pool
      .filter(({ id, city }) => city === person.city && id !== person.id && !answered.has(person.id + id))
      .filter((other) => suits(person, other, today) && suits(other, person, today));
    const longestMs = Math.min(60 * DAY_MS, nowMs - Date.parse(customer.termStart));
    return random.some(candidates, random.integer(3, 8)).map((candidate) => {
      const ageMs = random.integer(0, longestMs);
      return {
        id: random.id(),
        customer: customer.id,
        candidate: candidate.id,
        proposedBy: customer.matchmaker,
        status: random.pick(ageMs < OPEN_DAYS * DAY_MS ? OPEN : CLOSED),
        at: toInstant(nowMs - ageMs),
      };
    });
  });
  suggestions.sort((a, b) => a.at.localeCompare(b.at));
  for (const matchmaker of new Set(suggestions.map(({ proposedBy }) => proposedBy))) {
    const theirs = suggestions.filter(({ proposedBy }) => proposedBy === matchmaker);
    await createMissing(await signInAsMatchmaker(client, matchmaker), 'suggestions', theirs);
  }
};
