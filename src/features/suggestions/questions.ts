// What the workbench asks the server, and the rows at whose change it asks again.
import { useState } from 'react';
import type { Customer } from '@/domain/customer';
import type { Id } from '@/domain/ids';
import { type Condition, is, isOneOf, type Query } from '@/domain/query';
import type { Assessment } from '@/domain/suggestions/assessment';
import { type Ranking, SUGGESTIONS_API } from '@/protocol/suggestions';
import { useConfirmedRows } from '@/store/confirmed';
import { useReply } from '@/store/endpoints';
import { useAppSelector } from '@/store/hooks';

const SUGGESTIONS_SHOWN = 100;
const ANSWERS_WATCHED = 10;

/** Has neither while it loads. */
interface Answer<Data> {
  data?: Data;
  error?: { message?: string };
}

export const suggestionsFor = ({ id }: Customer): Query<'suggestions'> => ({
  collection: 'suggestions',
  where: [is('customer', id)],
  sort: ['-created'],
  perPage: SUGGESTIONS_SHOWN,
});

/** Counts the times that the server came back. Losing it is no reason to ask: the last answer is the best there is. */
function useReconnections(): number {
  const isLost = useAppSelector(({ connection }) => connection.state === 'reconnecting');
  const [seen, setSeen] = useState({ isLost, count: 0 });
  if (seen.isLost !== isLost) setSeen({ isLost, count: seen.count + (isLost ? 0 : 1) });
  return seen.count;
}

/** Undefined while either row loads. */
function useCustomerState({ id, profile }: Customer): unknown[] | undefined {
  const contracts = useConfirmedRows({ collection: 'customers', where: [is('id', id)] });
  const profiles = useConfirmedRows({ collection: 'profiles', where: [is('id', profile)] });
  const reconnections = useReconnections();
  return contracts && profiles ? [contracts[0]?.status, profiles, reconnections] : undefined;
}

/** Not asked again at every swipe in the agency: a list that reorders by itself cannot be worked through. */
export function useRanking(
  customer: Customer,
  where: readonly Condition[],
  limit: number,
): Answer<Ranking> & { isBusy: boolean; askAgain?: () => void } {
  const { profile } = customer;
  const state = useCustomerState(customer);
  const suggested = useConfirmedRows(suggestionsFor(customer))?.map(({ candidate }) => candidate);
  const answers = useConfirmedRows({
    collection: 'swipes',
    where: [{ anyOf: [is('swiper', profile), is('target', profile)] }],
    sort: ['-at'],
    perPage: ANSWERS_WATCHED,
  });
  const asOf = [state, suggested?.sort(), answers];
  const skip = !asOf.every(Boolean);
  const { data, error, isFetching, refetch } = useReply(
    SUGGESTIONS_API.filteredCandidates,
    { profile, where, limit },
    { asOf, skip },
  );
  return { data, error, isBusy: isFetching, askAgain: skip ? undefined : () => void refetch() };
}

export function useAssessment(customer: Customer, candidate: Id): Answer<Assessment> {
  const both = [customer.profile, candidate] as const;
  const asOf = [
    useCustomerState(customer),
    useConfirmedRows({ collection: 'profiles', where: [is('id', candidate)] }),
    useConfirmedRows({ collection: 'swipes', where: [isOneOf('swiper', both), isOneOf('target', both)] }),
  ];
  return useReply(
    SUGGESTIONS_API.pair,
    { a: customer.profile, b: candidate },
    { asOf, skip: !asOf.every(Boolean) },
  );
}
