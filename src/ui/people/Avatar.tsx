import type { CSSProperties, ReactNode } from 'react';
import type { Id } from '@/domain/ids';
import styles from './Avatar.module.css';
import { hueOf, initialsOf } from './initials';

interface Props {
  id: Id;
  /** Without one, the avatar is a blank. */
  name?: string | null;
  /** Staff are square, so that they are never taken for someone in the pool. */
  staff?: boolean;
  size?: 'small' | 'medium' | 'large';
}

/** One element and no image, since a busy feed draws hundreds a second. */
export function Avatar({ id, name, staff = false, size = 'small' }: Props): ReactNode {
  return (
    <span
      aria-hidden
      className={styles.avatar}
      data-size={size}
      data-staff={staff || undefined}
      data-initials={name ? initialsOf(name) || '#' : undefined}
      style={{ '--hue': hueOf(id) } as CSSProperties}
    />
  );
}
