import type { StartingSet } from './cockpit/scene';
import type { Id } from './ids';
import type { Currency } from './money/currencies';
import type { OpeningHours } from './openingHours';
import type { Units } from './units';

/** The `agency` collection holds this one record. */
export const AGENCY_ID: Id = 'agency000000001';

/** In dayjs notation. The first holds until the owner chooses another. */
export const DATE_FORMATS = ['MM/DD/YYYY', 'DD/MM/YYYY', 'DD.MM.YYYY', 'YYYY-MM-DD'] as const;

export interface Agency {
  id: Id;
  name: string;
  /** An IANA name. "Today" everywhere in the product means today here. */
  timeZone: string;
  /** The ISO country that a phone number without a country code belongs to. */
  phoneRegion: string;
  /** One of `DATE_FORMATS`, or empty for the first. */
  dateFormat: string;
  /** In which lengths are shown and typed. Empty for metric. */
  units?: Units | '';
  /** Of every amount. Empty until the owner chooses it. */
  currency?: Currency;
  /** Everyone in this data folder is invented, and every screen says so. */
  sample: boolean;
  /** Null until the owner sets them. Only the record has them, not a snapshot. */
  openingHours?: OpeningHours | null;
  /** The scenes that the cockpit and new displays start with. Empty for the dating app's. Also only in the record. */
  startingSet?: StartingSet | '';
  /** Whether the public form takes applications, and the privacy notice on it. Also only in the record. */
  joinOpen?: boolean;
  joinNotice?: string;
  /** The origins whose pages may show the form in a frame. */
  joinSites?: string[] | null;
  /** What mails and clients' pages carry: a file's name, and `#rrggbb`. Also only in the record. */
  logo?: string;
  colour?: string;
  /** Whether unanswered pitches are chased by mail, and then closed. Also only in the record. */
  autoRemind?: boolean;
}
