import type { User } from './account';
import type { Agency } from './agency';
import type { Alert, AlertRule } from './alert';
import type { Application } from './applications';
import type { Customer } from './customer';
import type { Display } from './display';
import type { Export } from './exports/log';
import type { Feedback } from './feedback';
import type { Hold } from './hold';
import type { CustomField } from './customField';
import type { Id } from './ids';
import type { Import } from './imports/requests';
import type { LedgerEntry } from './ledger';
import type { Match } from './match';
import type { Package } from './package';
import type { Note } from './note';
import type { PrivateLink } from './links';
import type { Profile } from './profile';
import type { Disclosure, Distinction, Erasure, Merge } from './privacy/records';
import type { SavedView } from './savedView';
import type { Suggestion } from './suggestion';
import type { Swipe } from './swipe';
import type { Task } from './task';

/** Every collection whose changes are logged, and so can be shown live. */
export interface Rows {
  agency: Agency;
  users: User;
  profiles: Profile;
  customers: Customer;
  suggestions: Suggestion;
  swipes: Swipe;
  matches: Match;
  notes: Note;
  customFields: CustomField;
  savedViews: SavedView;
  packages: Package;
  ledger: LedgerEntry;
  holds: Hold;
  tasks: Task;
  feedback: Feedback;
  imports: Import;
  exports: Export;
  links: PrivateLink;
  applications: Application;
  merges: Merge;
  distinctions: Distinction;
  disclosures: Disclosure;
  erasures: Erasure;
  displays: Display;
  alertRules: AlertRule;
  alerts: Alert;
}

export type CollectionName = keyof Rows;

/** A row of any collection, for code that treats them all alike. */
export type AnyRow = { id: Id } & Record<string, unknown>;

export type Change = 'create' | 'update' | 'delete';

interface Definition<Row> {
  /** The first half of its event types. */
  noun: string;
  /** The second half, where `created`, `updated` and `deleted` are not the agency's words. */
  verbs?: Record<Change, string>;
  /** The fields that name the profiles a row is about. */
  people: readonly (keyof Row & string)[];
  /** Fields kept out of the log: private to an account, or derived from logged ones. */
  unlogged?: readonly string[];
}

export const COLLECTIONS: { [Name in CollectionName]: Definition<Rows[Name]> } = {
  agency: { noun: 'agency', people: [] },
  users: { noun: 'user', people: [], unlogged: ['email', 'emailVisibility', 'verified', 'updated'] },
  profiles: { noun: 'profile', people: ['id'], unlogged: ['sortName'] },
  customers: { noun: 'customer', people: ['profile'] },
  suggestions: { noun: 'suggestion', people: ['profile', 'candidate'] },
  swipes: { noun: 'swipe', people: ['swiper', 'target'] },
  matches: { noun: 'match', people: ['profileA', 'profileB'] },
  notes: { noun: 'note', people: ['profile'] },
  customFields: { noun: 'field', people: [] },
  savedViews: { noun: 'view', people: [] },
  packages: { noun: 'package', people: [] },
  ledger: { noun: 'credit', people: ['profile', 'partner'] },
  holds: { noun: 'hold', people: ['profile'] },
  tasks: { noun: 'task', people: ['profile'] },
  feedback: { noun: 'feedback', people: ['profile', 'about'] },
  imports: { noun: 'import', people: [] },
  exports: { noun: 'export', people: [] },
  links: { noun: 'link', people: ['profile'], unlogged: ['secretHash'] },
  // Whoever is rejected must leave nothing in a log that cannot be changed.
  applications: { noun: 'application', people: [], unlogged: ['answers'] },
  merges: { noun: 'merge', people: ['profile'] },
  distinctions: { noun: 'distinction', people: ['profile', 'other'] },
  disclosures: { noun: 'disclosure', people: ['profile'] },
  erasures: { noun: 'erasure', people: ['profile'] },
  displays: {
    noun: 'display',
    verbs: { create: 'paired', update: 'updated', delete: 'revoked' },
    people: [],
    unlogged: ['email', 'emailVisibility', 'verified'],
  },
  alertRules: { noun: 'alertRule', people: [] },
  alerts: { noun: 'alert', verbs: { create: 'raised', update: 'updated', delete: 'cleared' }, people: [] },
};

export const COLLECTION_NAMES = Object.keys(COLLECTIONS) as CollectionName[];

export function peopleIn(collection: CollectionName, row: AnyRow): Id[] {
  const fields: readonly string[] = COLLECTIONS[collection].people;
  return fields.map((field) => row[field] as Id).filter(Boolean);
}
