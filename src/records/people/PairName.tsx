import type { ReactNode } from 'react';
import type { Id } from '@/domain/ids';
import { PersonName } from '@/ui/people/PersonName';

/** The heading of a record that is about two people. */
export function PairName({ a, joiner, b }: { a: Id; joiner: string; b: Id }): ReactNode {
  return (
    <>
      <PersonName id={a} /> {joiner} <PersonName id={b} />
    </>
  );
}
