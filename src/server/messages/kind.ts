import type { Invitation } from '@/domain/messages/message';
import type { KindDescription, MergeValues } from '@/domain/messages/template';
import type { Profile } from '@/domain/profile';
import type { FieldRules, Now } from '@/domain/validation/rules';
import type { Values } from '@/domain/values';
import type { App } from '@/server/pocketbase';

/** What `{link}` becomes in the preview of a template. */
export const SAMPLE_LINK = 'https://agency.example/link#sample';

/** An occasion with its people loaded, as they are at this moment. */
export interface Situation<Details = Values> {
  app: App;
  now: Now;
  profile: Profile;
  about: Profile | undefined;
  details: Details;
}

/**
 * One kind of message. `fields` adds to `firstName`, `agency` and `matchmaker`, which every kind has.
 * With `link` among them, the message can carry the recipient's private link.
 */
export interface MessageKind<Details = Values> extends KindDescription {
  /** Checks the details that a screen sends for a preview. */
  details?: FieldRules;
  /** The values of its own fields. A preview asks before the cause is written. */
  values?(situation: Situation<Details>): MergeValues;
  /** The same for amounts. Viewers read messages, so these are filled in on the way out and never stored. */
  unstoredValues?(situation: Situation<Details>): MergeValues;
  /** Addresses of this server among its values, which become links. Any other address in a mail stays text. */
  addresses?(situation: Situation<Details>): string[];
  /** Asked at every attempt to send. Gives the reason why there is no longer any cause to. */
  whyNot?(situation: Situation<Details>): string | undefined;
  /** If it falls due at night, it waits for the morning. */
  daytimeOnly?(details: Details): boolean;
  /** Asked once, when the message is queued. */
  invitation?(situation: Situation<Details>): Omit<Invitation, 'sequence'>;
  /**
   * `matchmaking`, the default, reaches whoever may take part. `marketing` also needs that consent, and
   * offers to unsubscribe. `anyone` is for what must arrive even after a no, such as that a date is off.
   */
  audience?: 'matchmaking' | 'marketing' | 'anyone';
  /** Staff may send it whenever they like, by `MESSAGES_API.send`. */
  onRequest?: true;
  /** Gives the reason why staff cannot ask for it just now. */
  whyNotOnRequest?(situation: Situation<Details>): string | undefined;
}
