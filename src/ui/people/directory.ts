import { type ComponentType, createContext, use } from 'react';
import type { Id } from '@/domain/ids';
import type { Person } from '@/domain/person';

export interface Directory {
  /** A hook, so that a new name repaints only where it is shown. Undefined while it is being looked up. */
  usePerson(id: Id): Person | undefined;
  /** Draws a profile's photo over its initials. */
  Photo?: ComponentType<{ id: Id; name: string }>;
  /** Where a profile's name leads; undefined for no link. */
  linkTo(id: Id): string | undefined;
}

/** A nested provider may change `linkTo`, but `usePerson` must stay the same hook while mounted. */
export const DirectoryContext = createContext<Directory>({
  usePerson: () => undefined,
  linkTo: () => undefined,
});

export const useDirectory = (): Directory => use(DirectoryContext);
