import type { CSSProperties, ReactNode } from 'react';
import type { Id } from '@/domain/ids';
import styles from './Avatar.module.css';
import { useDirectory } from './directory';
import { hueOf, initialsOf } from './initials';

interface Props {
  id: Id;
  /** Without one, the avatar is a blank. */
  name?: string | null;
  /** The file name of a profile's photo. */
  photo?: string | null;
  /** Staff are square, so that they are never taken for someone in the pool. */
  staff?: boolean;
  size?: 'small' | 'medium' | 'large';
}

/** One element unless there is a photo, since a busy feed draws hundreds a second. */
export function Avatar({ id, name, photo, staff = false, size = 'small' }: Props): ReactNode {
  const { Photo } = useDirectory();
  return (
    <span
      aria-hidden
      className={styles.avatar}
      data-size={size}
      data-staff={staff || undefined}
      data-initials={name ? initialsOf(name) || '#' : undefined}
      style={{ '--hue': hueOf(id) } as CSSProperties}
    >
      {photo && Photo && <Photo id={id} name={photo} />}
    </span>
  );
}
