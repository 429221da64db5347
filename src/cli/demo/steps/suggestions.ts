import { createMissing, readAll } from '@/cli/client/records';
import { signInAsMatchmaker } from '@/cli/demo/matchmakers';
import type { SeedStep } from '@/cli/demo/step';
import { areOpenToEachOther, type Member, sharedInterests, yearsApart } from '@/cli/sample/crowd';
import { readMembers } from '@/cli/sample/traffic';
import type { SuggestionStatus } from '@/domain/suggestion';
import { listOf } from '@/domain/text';
import { DAY_MS, toInstant } from '@/domain/time';

const OPEN_DAYS = 10;
const OPEN: SuggestionStatus[] = ['proposed', 'proposed', 'shortlisted', 'sent'];
const SETTLED: SuggestionStatus[] = ['accepted', 'declined', 'declined', 'withdrawn'];

const suits = (person: Member, candidate: Member): boolean =>
  candidate.status === 'active' &&
  candidate.city === person.city &&
  areOpenToEachOther(person, candidate) &&
  yearsApart(person, candidate) <= 6 &&
  sharedInterests(person, candidate).length > 0;

/** They have reasons but no chance, as a matchmaker's own picks do: nothing here estimates one. */
export const seedSuggestions: SeedStep = async ({ client, random, nowMs }) => {
  const members = await readMembers(client);
  const customers = await readAll(client, 'customers', ['profile', 'matchmaker', 'status', 'termStart']);
  const suggestions = customers.flatMap((customer) => {
    const person = members.find(({ id }) => id === customer.profile);
    if (!person || customer.status !== 'active') return [];
    const candidates = members.filter((member) => suits(person, member));
    const longestMs = Math.min(30 * DAY_MS, nowMs - Date.parse(customer.termStart));
    return random.some(candidates, random.integer(2, 5)).map((candidate) => {
      const ageMs = random.integer(0, longestMs);
      return {
        id: random.id(),
        customer: customer.id,
        candidate: candidate.id,
        reasons: [
          `Both enjoy ${listOf(sharedInterests(person, candidate), 'and')}`,
          `Both live in ${person.city}`,
          'Close in age',
        ],
        proposedBy: customer.matchmaker,
        status: random.pick(ageMs < OPEN_DAYS * DAY_MS ? OPEN : SETTLED),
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
