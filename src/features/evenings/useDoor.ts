// What happens at the door is a plain write, which shows at once offline too, and mails nobody.
import { useState } from 'react';
import { EDITORS } from '@/domain/account';
import { type Attendee, EVENING_LIMITS } from '@/domain/evenings/evening';
import { nextNumber } from '@/domain/evenings/numbers';
import { type Id, newId } from '@/domain/ids';
import { editOf, type Intent } from '@/domain/write';
import { EVENINGS_API } from '@/protocol/evenings';
import { useReply } from '@/store/endpoints';
import { useAppSelector, useMay } from '@/store/hooks';

export interface Door {
  /** Each attendee's scorecard secret, as the server last gave them. They are held in memory only. */
  secrets: Partial<Record<Id, string>>;
  /** For anyone in the pool, on the list or not. */
  checkIn(profile: Id): Intent;
}

export function useDoor(evening: Id, attendees: readonly Attendee[]): Door {
  const isOnline = useAppSelector(({ connection }) => connection.state === 'connected');
  const lastAdded = useAppSelector(
    ({ log }) => log.feed.find(({ type }) => type === 'attendee.created')?.tag,
  );
  // Their secrets are fetched ahead, so that a guest who is added offline gets a code at once.
  const [spare] = useState(() => Array.from({ length: EVENING_LIMITS.spareCards }, () => newId()));
  const { data: secrets = {} } = useReply(
    EVENINGS_API.secrets,
    { id: evening, spare },
    { asOf: `${isOnline} ${lastAdded}`, skip: !useMay(EDITORS) },
  );
  const [used] = useState(() => new Set<Id>());

  function checkIn(profile: Id): Intent {
    const listed = attendees.find((attendee) => attendee.profile === profile);
    const arrival = {
      status: 'arrived' as const,
      ...(!listed?.number && { doorNumber: nextNumber(attendees.map(({ number }) => number)) }),
    };
    if (listed) return editOf('attendees', listed, arrival);
    const record = spare.find((id) => !used.has(id)) ?? newId();
    used.add(record);
    return { kind: 'create', collection: 'attendees', record, values: { evening, profile, ...arrival } };
  }
  return { secrets, checkIn };
}
