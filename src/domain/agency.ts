import type { Id } from './ids';

/** The `agency` collection holds this one record. */
export const AGENCY_ID: Id = 'agency000000001';

export interface Agency {
  id: Id;
  name: string;
  /** An IANA name. "Today" everywhere in the product means today here. */
  timeZone: string;
  /** The ISO country that a phone number without a country code belongs to. */
  phoneRegion: string;
  /** Everyone in this data folder is invented, and every screen says so. */
  sample: boolean;
}
