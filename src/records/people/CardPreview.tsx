import type { ReactNode } from 'react';
import { cardOf } from '@/domain/card';
import type { Profile } from '@/domain/profile';
import { useHeldRow, useToday } from '@/store/hooks';
import { useFileUrl } from '@/store/useFileUrl';
import { PersonCard, type PhotoProps } from '@/ui/cards/PersonCard';
import { useCustomFields } from './useVocabulary';

function Photo({ id, index }: PhotoProps): ReactNode {
  const name = useHeldRow('profiles', id)?.photos[index];
  const url = useFileUrl(name ? { collection: 'profiles', record: id, name, thumb: '480x600' } : null);
  return url && <img src={url} alt="" />;
}

/** A person's card as clients see it, on a device that is signed in as staff. */
export function CardPreview({ profile, why }: { profile: Profile; why?: string }): ReactNode {
  const card = cardOf(profile, useToday(), useCustomFields() ?? []);
  return <PersonCard id={profile.id} card={{ ...card, why }} Photo={Photo} />;
}
