// The lists that several parts of a person's page read. Equal queries share one request.
import type { Customer } from '@/domain/customer';
import type { Id } from '@/domain/ids';
import type { Stage } from '@/domain/match';
import { type Condition, is, isOneOf, type Query } from '@/domain/query';
import { useRows } from '@/store/hooks';

export const contractOf = (profile: Id): Query<'customers'> => ({
  collection: 'customers',
  where: [is('profile', profile)],
});

/** Null for someone who has none; undefined while that is not known. */
export function useContract(profile: Id): Customer | null | undefined {
  const { rows } = useRows(contractOf(profile));
  return rows ? (rows[0] ?? null) : undefined;
}

export const eitherSide = (person: Id): Condition => ({
  anyOf: [is('profileA', person), is('profileB', person)],
});

const UNDER_WAY: readonly Stage[] = ['introduced', 'date set', 'met', 'second date', 'relationship'];

export const matchesUnderWay = (person: Id): Query<'matches'> => ({
  collection: 'matches',
  where: [eitherSide(person), isOneOf('stage', UNDER_WAY)],
  sort: ['-introducedAt'],
  perPage: 100,
});

export const RECENT = 15;

export const notesOn = (person: Id, perPage = RECENT): Query<'notes'> => ({
  collection: 'notes',
  where: [is('profile', person)],
  sort: ['-created'],
  perPage,
});

export const answersOf = (person: Id, perPage = RECENT): Query<'swipes'> => ({
  collection: 'swipes',
  where: [is('swiper', person)],
  sort: ['-at'],
  perPage,
});

export const feedbackFrom = (person: Id, perPage = RECENT): Query<'feedback'> => ({
  collection: 'feedback',
  where: [is('profile', person)],
  sort: ['-created'],
  perPage,
});
