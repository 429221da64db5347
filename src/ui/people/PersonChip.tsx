import { memo, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { Id } from '@/domain/ids';
import { Avatar } from './Avatar';
import { useDirectory } from './directory';
import styles from './PersonChip.module.css';

interface Props {
  id: Id;
  staff?: boolean;
  /** Without a link, inside something that has one of its own. */
  plain?: boolean;
}

export const PersonChip = memo(function PersonChip({ id, staff = false, plain }: Props): ReactNode {
  const { usePerson, linkTo } = useDirectory();
  const { name, photo } = usePerson(id) ?? {};
  const state = name === undefined ? 'loading' : name === null ? 'removed' : 'known';
  const target = state === 'known' && !staff && !plain && linkTo(id);
  const chip = {
    className: styles.chip,
    'data-state': state,
    'data-staff': staff || undefined,
    children: (
      <>
        <Avatar id={id} name={name} photo={photo} staff={staff} />
        <bdi>{name === null ? (staff ? 'Former colleague' : 'Removed person') : name}</bdi>
      </>
    ),
  };
  return target ? <Link href={target} {...chip} /> : <span {...chip} />;
});
