import type { ReactNode } from 'react';
import type { FileRef } from '@/domain/file';
import type { Id } from '@/domain/ids';
import { Avatar } from './Avatar';
import styles from './Avatar.module.css';

export const pictureOf = ({ id, avatar }: { id: Id; avatar?: string }): FileRef | null =>
  avatar ? { collection: 'users', record: id, name: avatar, thumb: '96x96' } : null;

interface Props {
  id: Id;
  name: string;
  /** Without one, the initials stand in. */
  url: string | undefined;
  size?: 'medium' | 'large';
}

export function StaffPicture({ id, name, url, size = 'large' }: Props): ReactNode {
  if (!url) return <Avatar id={id} name={name} size={size} staff />;
  return <img className={styles.avatar} data-size={size} data-staff src={url} alt="" />;
}
