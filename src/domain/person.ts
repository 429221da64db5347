import type { Availability } from './availability';
import type { Id } from './ids';

/** All that a row or a sentence needs to show someone, whether a profile or a member of staff. */
export interface Person {
  id: Id;
  /** Null once the person has been removed. */
  name: string | null;
  /** The file name of a profile's first photo. */
  photo?: string | null;
  /** Left out for someone who is free. */
  availability?: Availability;
}
