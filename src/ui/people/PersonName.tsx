import type { ReactNode } from 'react';
import type { Id } from '@/domain/ids';
import { useDirectory } from './directory';

/** A name alone, where a chip's picture and link would be in the way. */
export function PersonName({ id }: { id: Id }): ReactNode {
  const name = useDirectory().usePerson(id)?.name;
  return <bdi>{name === null ? 'Removed person' : name}</bdi>;
}
