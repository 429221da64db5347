import { MONEY_READERS, OWNERS, STAFF, type User } from './account';
import type { Agency } from './agency';
import type { Alert, AlertRule } from './alert';
import type { Application } from './applications';
import type { StoredScene } from './cockpit/scene';
import type { CollectionDefinition } from './collectionDefinition';
import type { Customer } from './customer';
import type { CustomField } from './customField';
import type { DiaryFeed } from './diary/feed';
import type { Display } from './display';
import type { Attendee, Evening, Seat } from './evenings/evening';
import type { Export } from './exports/log';
import type { Feedback } from './feedback';
import type { Hold } from './hold';
import type { Id } from './ids';
import type { Import } from './imports/record';
import type { LedgerEntry } from './ledger';
import type { PrivateLink } from './links';
import type { Match } from './match';
import type { Message } from './messages/message';
import type { StoredTemplate } from './messages/template';
import { type Instalment, type Payment, type Sale, WITHOUT_PERSON } from './money/records';
import type { Note } from './note';
import type { Package } from './package';
import type { Disclosure, Distinction, Erasure, Merge } from './privacy/records';
import type { Profile } from './profile';
import type { ClientRequest } from './requests';
import type { SavedView } from './savedView';
import type { Suggestion } from './suggestion';
import type { Swipe } from './swipe';
import type { Task } from './task';
import type { Webhook } from './webhooks/webhook';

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
  sales: Sale;
  instalments: Instalment;
  payments: Payment;
  holds: Hold;
  tasks: Task;
  feedback: Feedback;
  imports: Import;
  exports: Export;
  links: PrivateLink;
  requests: ClientRequest;
  messages: Message;
  templates: StoredTemplate;
  applications: Application;
  merges: Merge;
  distinctions: Distinction;
  disclosures: Disclosure;
  erasures: Erasure;
  evenings: Evening;
  attendees: Attendee;
  seats: Seat;
  diaryFeeds: DiaryFeed;
  scenes: StoredScene;
  displays: Display;
  webhooks: Webhook;
  alertRules: AlertRule;
  alerts: Alert;
}

export type CollectionName = keyof Rows;

/** A row of any collection, for code that treats them all alike. */
export type AnyRow = { id: Id } & Record<string, unknown>;

/** For a collection that is about no person, and that a tablet does without. */
const IMPERSONAL = { readers: STAFF, people: [], freeText: [], erasure: 'stays', offline: 'none' } as const;

const ABOUT_ONE = {
  readers: STAFF,
  people: ['profile'],
  freeText: [],
  erasure: 'deleted',
  offline: 'none',
} as const;

const MONEY = {
  ...ABOUT_ONE,
  area: 'money',
  readers: MONEY_READERS,
  ofContract: true,
  offline: ['profile'],
} as const;

/** A collection comes after those that it refers to, which is the order of a merge, and in reverse of an undo. */
export const COLLECTIONS: { [Name in CollectionName]: CollectionDefinition<Rows[Name]> } = {
  agency: { ...IMPERSONAL, noun: 'agency', area: 'agency' },
  users: {
    ...IMPERSONAL,
    noun: 'user',
    area: 'accounts',
    unlogged: ['email', 'emailVisibility', 'verified', 'updated'],
    offline: 'all',
  },
  profiles: {
    ...ABOUT_ONE,
    noun: 'profile',
    area: 'profiles',
    people: ['id'],
    unlogged: ['sortName', 'sortCity'],
    freeText: [
      'city',
      'occupation',
      'education',
      'religion',
      'interests',
      'languages',
      'consent',
      'preferences',
      'bio',
      'summary',
      'custom',
      'cardAnswers',
      'tags',
    ],
    offline: ['id'],
  },
  customers: {
    ...ABOUT_ONE,
    noun: 'customer',
    area: 'desk',
    freeText: ['packageName', 'source', 'lostNote'],
    download: {
      heading: 'Your contract',
      own: ['profile'],
      fields: [
        'status',
        'packageName',
        'termStart',
        'termEnd',
        'rhythmDays',
        'creditRule',
        'owed',
        'source',
        'leadStage',
        'leadOn',
        'decidedOn',
        'lostReason',
        'lostNote',
        'earlierEnquiries',
      ],
    },
    offline: ['profile'],
  },
  ledger: {
    ...ABOUT_ONE,
    noun: 'credit',
    area: 'desk',
    people: ['profile', 'partner'],
    undoneWith: 'customers',
    ofContract: true,
    freeText: ['reason'],
    erasure: { field: 'partner', values: { reason: 'Concerned a person who was erased' } },
    download: {
      heading: 'Your introductions',
      own: ['profile'],
      fields: ['date', 'kind', 'count', 'reason'],
      namesOther: true,
    },
    offline: ['profile'],
  },
  sales: {
    ...MONEY,
    noun: 'sale',
    freeText: ['packageName', 'source', 'paymentLink', 'effect'],
    erasure: { field: 'profile', values: WITHOUT_PERSON.sales },
    download: {
      heading: 'What you bought',
      own: ['profile'],
      fields: ['soldOn', 'packageName', 'price', 'discount', 'waived', 'amount', 'paymentLink'],
    },
  },
  instalments: {
    ...MONEY,
    noun: 'instalment',
    erasure: { field: 'profile', values: WITHOUT_PERSON.instalments },
    download: { heading: 'Your instalments', own: ['profile'], fields: ['dueOn', 'amount', 'unpaid'] },
  },
  payments: {
    ...MONEY,
    noun: 'payment',
    freeText: ['packageName', 'source', 'ref', 'note'],
    erasure: { field: 'profile', values: WITHOUT_PERSON.payments },
    download: {
      heading: 'Your payments',
      own: ['profile'],
      fields: ['at', 'amount', 'method', 'ref', 'note'],
    },
  },
  holds: {
    ...ABOUT_ONE,
    noun: 'hold',
    area: 'desk',
    undoneWith: 'customers',
    ofContract: true,
    freeText: ['reason'],
    download: { heading: 'Holds', own: ['profile'], fields: ['startsOn', 'endsOn', 'reason'] },
    offline: ['profile'],
  },
  notes: {
    ...ABOUT_ONE,
    noun: 'note',
    area: 'profiles',
    freeText: ['text'],
    download: { heading: 'Our notes', own: ['profile'], fields: ['created', 'kind', 'text'] },
    offline: ['profile'],
  },
  tasks: {
    ...ABOUT_ONE,
    noun: 'task',
    area: 'desk',
    ofContract: true,
    freeText: ['title'],
    download: { heading: 'Our tasks', own: ['profile'], fields: ['due', 'time', 'title', 'done'] },
    offline: ['profile'],
  },
  suggestions: {
    ...ABOUT_ONE,
    noun: 'suggestion',
    area: 'suggestions',
    people: ['profile', 'candidate'],
    freeText: ['override', 'reasons', 'whyForCustomer', 'whyForCandidate', 'secondDraft'],
    // The reasons and the override describe the candidate.
    download: { heading: 'Suggestions for you', own: ['profile'], fields: ['at', 'status', 'chance'] },
    offline: ['profile'],
  },
  matches: {
    ...ABOUT_ONE,
    noun: 'match',
    area: 'desk',
    people: ['profileA', 'profileB'],
    undoneWith: 'swipes',
    freeText: ['datePlace', 'endNote'],
    // The verdicts, and why it ended, may be the other side's.
    download: {
      heading: 'Your matches',
      own: ['profileA', 'profileB'],
      fields: ['at', 'stage', 'introducedAt', 'dateAt', 'datePlace', 'metAt', 'earlierDates'],
      namesOther: true,
    },
    offline: ['profileA', 'profileB'],
  },
  feedback: {
    ...ABOUT_ONE,
    noun: 'feedback',
    area: 'desk',
    people: ['profile', 'about'],
    freeText: ['comment'],
    download: {
      heading: 'What you told us after dates',
      own: ['profile'],
      fields: ['created', 'verdict', 'comment'],
      namesOther: true,
    },
    offline: ['profile', 'about'],
  },
  links: {
    ...ABOUT_ONE,
    noun: 'link',
    area: 'links',
    unlogged: ['secretHash'],
    download: { heading: 'Your private links', own: ['profile'], fields: ['created', 'expiresAt'] },
  },
  requests: {
    ...ABOUT_ONE,
    noun: 'request',
    area: 'links',
    unlogged: ['until', 'note', 'answers'],
    freeText: ['note', 'answers'],
    download: {
      heading: 'Your open requests',
      own: ['profile'],
      fields: ['created', 'kind', 'until', 'note', 'answers'],
    },
  },
  messages: {
    ...ABOUT_ONE,
    noun: 'message',
    area: 'messages',
    people: ['profile', 'about'],
    freeText: ['subject', 'text', 'cause', 'invitation'],
    // One that was never sent, or went to staff, may describe someone whom they have not heard of.
    download: { heading: 'Messages', own: ['profile'], fields: ['created', 'kind', 'status', 'sentAt'] },
  },
  templates: { ...IMPERSONAL, noun: 'template', area: 'messages', freeText: ['subject', 'text'] },
  merges: {
    ...ABOUT_ONE,
    noun: 'merge',
    area: 'privacy',
    download: { heading: 'Duplicate profiles merged', own: ['profile'], fields: ['created'] },
  },
  distinctions: { ...ABOUT_ONE, noun: 'distinction', area: 'privacy', people: ['profile', 'other'] },
  disclosures: {
    ...ABOUT_ONE,
    noun: 'disclosure',
    area: 'privacy',
    download: { heading: 'Copies of your data', own: ['profile'], fields: ['created'] },
  },
  erasures: { ...ABOUT_ONE, noun: 'erasure', area: 'privacy', erasure: 'stays' },
  // After matches and suggestions, since moving a swipe changes those.
  swipes: {
    ...ABOUT_ONE,
    noun: 'swipe',
    area: 'swipes',
    people: ['swiper', 'target'],
    freeText: ['reason'],
    download: {
      heading: 'Your answers about others',
      own: ['swiper'],
      fields: ['at', 'decision', 'reason', 'source'],
    },
  },
  // It names no profile, so an erasure finds it by its email. Whoever is rejected must leave nothing in the log.
  applications: {
    ...ABOUT_ONE,
    noun: 'application',
    area: 'applications',
    people: [],
    unlogged: ['answers', 'photos'],
    freeText: ['answers'],
  },
  customFields: {
    ...IMPERSONAL,
    noun: 'field',
    area: 'profiles',
    freeText: ['options', 'prompt', 'section'],
    offline: 'all',
  },
  savedViews: { ...IMPERSONAL, noun: 'view', area: 'profiles', freeText: ['name', 'parameters'] },
  packages: {
    ...IMPERSONAL,
    noun: 'package',
    area: 'desk',
    amounts: ['price'],
    freeText: ['name'],
    offline: 'all',
  },
  imports: { ...IMPERSONAL, noun: 'import', area: 'imports', freeText: ['fileName'] },
  exports: { ...IMPERSONAL, noun: 'export', area: 'exports' },
  evenings: { ...IMPERSONAL, noun: 'evening', area: 'evenings', freeText: ['name', 'place'], offline: 'all' },
  attendees: {
    ...ABOUT_ONE,
    noun: 'attendee',
    area: 'evenings',
    download: { heading: 'Evenings', own: ['profile'], fields: ['created', 'status', 'number'] },
  },
  // A download has their own answers among the swipes. A seat would show the other's too.
  seats: { ...ABOUT_ONE, noun: 'seat', area: 'evenings', people: ['a', 'b'] },
  diaryFeeds: { ...IMPERSONAL, noun: 'diaryFeed', area: 'diary', unlogged: ['secretHash'] },
  // A target can be an amount, so the rest of the staff get scenes only through the cockpit's board.
  scenes: {
    ...IMPERSONAL,
    noun: 'scene',
    area: 'cockpit',
    readers: OWNERS,
    freeText: ['name', 'heading', 'tiles'],
  },
  displays: {
    ...IMPERSONAL,
    noun: 'display',
    verbs: { create: 'paired', update: 'updated', delete: 'revoked' },
    area: 'displays',
    readers: OWNERS,
    unlogged: ['email', 'emailVisibility', 'verified'],
  },
  alertRules: { ...IMPERSONAL, noun: 'alertRule', area: 'alerts', freeText: ['note'] },
  webhooks: { ...IMPERSONAL, noun: 'webhook', area: 'webhooks', readers: OWNERS },
  alerts: {
    ...IMPERSONAL,
    noun: 'alert',
    verbs: { create: 'raised', update: 'updated', delete: 'cleared' },
    area: 'alerts',
  },
};

/** For code that treats all collections alike. Undefined for one that an admin has added. */
export const definitionOf = (name: string): CollectionDefinition | undefined =>
  (COLLECTIONS as Record<string, unknown>)[name] as CollectionDefinition | undefined;

export const COLLECTION_NAMES = Object.keys(COLLECTIONS) as CollectionName[];

export function peopleIn(collection: CollectionName, row: AnyRow): Id[] {
  const fields: readonly string[] = COLLECTIONS[collection].people;
  return fields.map((field) => row[field] as Id).filter(Boolean);
}
