import type { App, Globals, Migrate } from '@/server/pocketbase';

declare const migrate: Migrate;
const { Collection } = globalThis as unknown as Globals;

const anyOf = (...roles: string[]): string =>
  `@request.auth.disabled = false && (${roles.map((role) => `@request.auth.role = "${role}"`).join(' || ')})`;

const OWNERS = anyOf('owner');
const EDITORS = anyOf('owner', 'matchmaker');
const STAFF = anyOf('owner', 'matchmaker', 'viewer');
const SENDERS = anyOf('owner', 'matchmaker', 'integration');

const text = (name: string, max = 0): object => ({ type: 'text', name, max });
const json = (name: string): object => ({ type: 'json', name });
const date = (name: string): object => ({ type: 'date', name });
const number = (name: string): object => ({ type: 'number', name });
const select = (name: string, values: string[], maxSelect = 1): object => ({
  type: 'select',
  name,
  values,
  maxSelect,
});

const partOf = (name: string, collectionId: string): object => ({
  type: 'relation',
  name,
  collectionId,
  required: true,
  cascadeDelete: true,
});

interface Definition {
  fields: object[];
  unique: string[];
  /** One for each sort and filter that the lists offer. */
  indexed: string[];
  rules?: object;
}

function create(app: App, name: string, { fields, unique, indexed, rules }: Definition): string {
  const collection = new Collection({
    type: 'base',
    name,
    ...{
      listRule: STAFF,
      viewRule: STAFF,
      createRule: EDITORS,
      updateRule: EDITORS,
      deleteRule: EDITORS,
      ...rules,
    },
    // System fields cannot be renamed or dropped from the dashboard, which would part them from their events.
    fields: [{ type: 'autodate', name: 'created', onCreate: true }, ...fields].map((field) => ({
      ...field,
      system: true,
    })),
  });
  for (const index of [...unique, ...indexed, 'created']) {
    const [columns = '', where = ''] = index.split(' WHERE ');
    collection.addIndex(
      `idx_${name}_${columns.replace(/\W+/g, '_')}`,
      unique.includes(index),
      columns,
      where,
    );
  }
  app.save(collection);
  return collection.id;
}

const GENDERS = ['woman', 'man', 'nonbinary'];

const PROFILE_FIELDS = [
  ...['ref', 'name', 'sortName', 'email', 'phone', 'birthDate', 'city'].map((name) => text(name)),
  ...['occupation', 'education', 'religion'].map((name) => text(name)),
  text('bio', 10_000),
  select('gender', GENDERS),
  select('seeking', GENDERS, GENDERS.length),
  number('birthYear'),
  number('heightCm'),
  { type: 'geoPoint', name: 'location' },
  select('smoking', ['no', 'sometimes', 'yes']),
  select('children', ['no', 'yes']),
  select('wantsChildren', ['no', 'maybe', 'yes']),
  select('status', ['active', 'paused', 'suspended', 'archived']),
  ...['interests', 'languages', 'tags', 'consent', 'preferences', 'neverIntroduce', 'custom'].map(json),
  {
    type: 'file',
    name: 'photos',
    protected: true,
    maxSelect: 12,
    maxSize: 15 * 1024 * 1024,
    mimeTypes: ['image/jpeg', 'image/png', 'image/webp'],
    thumbs: ['96x96', '480x600'],
  },
];

migrate((app) => {
  const profiles = create(app, 'profiles', {
    fields: PROFILE_FIELDS,
    unique: ["ref WHERE ref != ''"],
    indexed: ['sortName', 'birthYear, birthDate', 'city', 'heightCm', 'status', 'email', 'phone'],
    rules: { createRule: SENDERS, deleteRule: OWNERS },
  });
  const customers = create(app, 'customers', {
    fields: [
      partOf('profile', profiles),
      { type: 'relation', name: 'matchmaker', collectionId: app.findCollectionByNameOrId('users').id },
      select('status', ['lead', 'active', 'on hold', 'completed', 'cancelled']),
      text('termStart'),
      text('termEnd'),
    ],
    unique: ['profile'],
    indexed: ['matchmaker'],
    rules: { deleteRule: OWNERS },
  });
  create(app, 'suggestions', {
    fields: [
      partOf('customer', customers),
      partOf('profile', profiles),
      partOf('candidate', profiles),
      number('chance'),
      json('reasons'),
      text('proposedBy'),
      select('status', ['proposed', 'shortlisted', 'sent', 'accepted', 'declined', 'withdrawn']),
      date('at'),
    ],
    unique: ['customer, candidate'],
    indexed: ['profile', 'candidate', 'at', 'chance', 'status'],
  });
  create(app, 'swipes', {
    fields: [
      partOf('swiper', profiles),
      partOf('target', profiles),
      select('decision', ['like', 'pass']),
      date('at'),
      text('reason'),
      select('source', ['desk', 'deck', 'link', 'app', 'import']),
      text('enteredBy'),
    ],
    unique: ['swiper, target'],
    indexed: ['target', 'at'],
    rules: { createRule: SENDERS },
  });
  create(app, 'matches', {
    fields: [
      partOf('profileA', profiles),
      partOf('profileB', profiles),
      select('stage', ['matched', 'introduced', 'date set', 'met', 'second date', 'relationship', 'ended']),
      date('at'),
      date('introducedAt'),
    ],
    unique: ['profileA, profileB'],
    indexed: ['profileB', 'at', 'stage'],
    rules: { createRule: null, deleteRule: OWNERS },
  });
});
