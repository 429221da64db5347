import { type ReactNode, useMemo } from 'react';
import { nameOf, type Profile } from '@/domain/profile';
import type { Lookalike } from '@/domain/search';
import { listOf } from '@/domain/text';
import { type LookalikesRequest, PROFILES_API } from '@/protocol/profiles';
import { useReply } from '@/store/endpoints';
import { useThrottled } from '@/ui/live/useThrottled';
import { PersonChip } from '@/ui/people/PersonChip';
import { Notice } from '@/ui/states/Notice';

const ASKING_GAP_MS = 400;
const WORDS = { name: 'name', email: 'email', phone: 'phone number', birthDate: 'birth date' };

export const sharedInWords = (shares: Lookalike['shares']): string =>
  listOf(
    shares.map((field) => WORDS[field]),
    'and',
  );

/** The stored profiles that may be the one being typed. */
export function useLookalikes({ id, name, email, phone, birthDate }: LookalikesRequest): Lookalike[] {
  const typed = useMemo(() => ({ id, name, email, phone, birthDate }), [id, name, email, phone, birthDate]);
  const asked = useThrottled(typed, ASKING_GAP_MS);
  const { data, isError } = useReply(PROFILES_API.lookalikes, asked, { skip: !nameOf(asked) });
  return !nameOf(asked) || isError ? [] : (data?.items ?? []);
}

interface Props {
  values: Profile;
  /** What can be done with a profile that was found. */
  offer?: (profile: Profile) => ReactNode;
}

/** Warns, and never forbids: two people can share a name or a landline. */
export function Lookalikes({ values, offer }: Props): ReactNode {
  return useLookalikes(values).map(({ profile, shares }) => (
    <Notice key={profile.id} tone="warning">
      Already in the pool? <PersonChip id={profile.id} /> has the same {sharedInWords(shares)}.
      {offer?.(profile)}
    </Notice>
  ));
}
