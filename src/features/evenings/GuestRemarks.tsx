import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Attendee } from '@/domain/evenings/evening';
import { personLink } from '@/ui/navigation/links';
import { Tag } from '@/ui/tags/Tag';
import type { Night } from './useNight';

interface Props {
  night: Night;
  guest: Attendee;
  name: string;
}

/** What the host should know about a guest on the list. */
export function GuestRemarks({ night: { evening, overview }, guest, name }: Props): ReactNode {
  const { profile, status, number, doorNumber } = guest;
  // A guest types their card name when signing up, so the host sees it before checking them in.
  const {
    cardName,
    partnersLeft,
    twins = [],
  } = overview?.guests.find((one) => one.profile === profile) ?? {};
  const twin = twins.find(({ isBarred }) => isBarred) ?? twins[0];
  return (
    <>
      {twin && (
        <Link href={personLink(twin.id)}>
          <Tag tone={twin.isBarred ? 'danger' : 'warning'}>
            {twin.isBarred ? 'May be barred from taking part' : 'May be in the pool twice'}
          </Tag>
        </Link>
      )}
      {doorNumber > 0 && doorNumber !== number && (
        <Tag tone="warning">Was {doorNumber}: change their badge</Tag>
      )}
      {cardName && !name.startsWith(cardName) && (
        <Tag>
          On cards: <bdi>{cardName}</bdi>
        </Tag>
      )}
      {status === 'arrived' && evening.status === 'planned' && partnersLeft === 0 && (
        <Tag tone="warning">Nobody here to meet yet</Tag>
      )}
    </>
  );
}
