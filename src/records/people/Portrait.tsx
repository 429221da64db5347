import type { CSSProperties, ReactNode } from 'react';
import { nameOf, type Profile } from '@/domain/profile';
import { useFileUrl } from '@/store/useFileUrl';
import { hueOf, initialsOf } from '@/ui/people/initials';
import styles from './Profile.module.css';

/** One of a profile's photos, by default the first, or their initials. */
export function Portrait({
  profile,
  name = profile.photos[0],
}: {
  profile: Profile;
  name?: string;
}): ReactNode {
  const url = useFileUrl(
    name ? { collection: 'profiles', record: profile.id, name, thumb: '480x600' } : null,
  );
  return (
    <span
      className={styles.portrait}
      data-initials={initialsOf(nameOf(profile)) || '#'}
      style={{ '--hue': hueOf(profile.id) } as CSSProperties}
    >
      {url && <img src={url} alt={`Photo of ${nameOf(profile)}`} />}
    </span>
  );
}
