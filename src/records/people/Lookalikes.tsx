import { type ReactNode, useMemo } from 'react';
import { nameOf, type Profile } from '@/domain/profile';
import { listOf } from '@/domain/text';
import { PROFILES_API } from '@/protocol/profiles';
import { useReply } from '@/store/endpoints';
import { useThrottled } from '@/ui/live/useThrottled';
import { PersonChip } from '@/ui/people/PersonChip';
import { Notice } from '@/ui/states/Notice';

const ASKING_GAP_MS = 400;
const WORDS = { name: 'name', email: 'email', phone: 'phone number', birthDate: 'birth date' };

interface Props {
  values: Profile;
  /** What can be done with a profile that was found. */
  offer?: (profile: Profile) => ReactNode;
}

/** Warns, and never forbids: two people can share a name or a landline. */
export function Lookalikes({ values, offer }: Props): ReactNode {
  const { id, name, email, phone, birthDate } = values;
  const typed = useMemo(() => ({ id, name, email, phone, birthDate }), [id, name, email, phone, birthDate]);
  const asked = useThrottled(typed, ASKING_GAP_MS);
  const { data, isError } = useReply(PROFILES_API.lookalikes, asked, { skip: !nameOf(asked) });
  if (!nameOf(asked) || isError) return null;
  return data?.items.map(({ profile, shares }) => (
    <Notice key={profile.id} tone="warning">
      Already in the pool? <PersonChip id={profile.id} /> has the same{' '}
      {listOf(
        shares.map((field) => WORDS[field]),
        'and',
      )}
      .{offer?.(profile)}
    </Notice>
  ));
}
