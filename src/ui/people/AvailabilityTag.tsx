import type { ReactNode } from 'react';
import { type Availability, AVAILABILITY_WORDS } from '@/domain/availability';
import type { Id } from '@/domain/ids';
import { capitalise } from '@/domain/text';
import { Tag } from '@/ui/tags/Tag';
import { useDirectory } from './directory';

/** Nothing for someone who is free. */
export function AvailabilityTag({ availability }: { availability: Availability | undefined }): ReactNode {
  return availability && <Tag tone="match">{capitalise(AVAILABILITY_WORDS[availability])}</Tag>;
}

/** The same, where only the person's id is at hand. */
export function AvailabilityOf({ id }: { id: Id }): ReactNode {
  return <AvailabilityTag availability={useDirectory().usePerson(id)?.availability} />;
}
