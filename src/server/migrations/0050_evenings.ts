import type { App, Globals, Migrate } from '@/server/pocketbase';

declare const migrate: Migrate;
const { Collection, Record, unmarshal, $security } = globalThis as unknown as Globals;

const anyOf = (...roles: string[]): string =>
  `@request.auth.disabled = false && (${roles.map((role) => `@request.auth.role = "${role}"`).join(' || ')})`;

const STAFF = anyOf('owner', 'matchmaker', 'viewer');
const EDITORS = anyOf('owner', 'matchmaker');

const system = (fields: object[]): object[] => fields.map((field) => ({ ...field, system: true }));
const numbers = (...names: string[]): object[] =>
  names.map((name) => ({ type: 'number', name, onlyInt: true }));
const select = (name: string, ...values: string[]): object => ({ type: 'select', name, values });

function create(
  app: App,
  name: string,
  rules: object,
  fields: object[],
  indexes: [unique: boolean, columns: string][],
): void {
  const collection = new Collection({
    type: 'base',
    name,
    listRule: STAFF,
    viewRule: STAFF,
    ...rules,
    fields: system([{ type: 'autodate', name: 'created', onCreate: true }, ...fields]),
  });
  for (const [unique, columns] of indexes)
    collection.addIndex(`idx_${name}_${columns.split(',')[0]}`, unique, columns, '');
  app.save(collection);
}

function createCollections(app: App): void {
  const relation = (name: string, to: string, required = true): object => ({
    type: 'relation',
    name,
    required,
    cascadeDelete: true,
    collectionId: app.findCollectionByNameOrId(to).id,
  });
  const editable = { createRule: EDITORS, updateRule: EDITORS, deleteRule: EDITORS };
  const eveningFields = [
    { type: 'text', name: 'name' },
    { type: 'date', name: 'startsAt' },
    { type: 'text', name: 'place' },
    ...numbers(
      'rounds',
      'tables',
      'roundMinutes',
      'womenPlaces',
      'menPlaces',
      'nonbinaryPlaces',
      'minAge',
      'maxAge',
    ),
    { type: 'bool', name: 'signUpClosed' },
    { type: 'bool', name: 'ignoresAnswers' },
    select('status', 'planned', 'running', 'closed', 'released'),
    { type: 'date', name: 'roundEndsAt' },
    ...numbers('round', 'pausedMs'),
  ];
  create(app, 'evenings', editable, eveningFields, [[false, 'startsAt']]);
  const attendeeFields = [
    relation('evening', 'evenings'),
    relation('profile', 'profiles'),
    select('status', 'invited', 'booked', 'waiting', 'arrived', 'left', 'no-show', 'cancelled'),
    ...numbers('number'),
  ];
  create(app, 'attendees', editable, attendeeFields, [
    [true, 'evening, profile'],
    [false, 'profile'],
  ]);
  const seatFields = [
    relation('evening', 'evenings'),
    ...numbers('round', 'table'),
    relation('a', 'profiles'),
    relation('b', 'profiles', false),
    select('answerA', 'like', 'pass'),
    select('answerB', 'like', 'pass'),
    { type: 'text', name: 'noteA', hidden: true },
    { type: 'text', name: 'noteB', hidden: true },
  ];
  create(app, 'seats', {}, seatFields, [
    [false, 'evening, round'],
    [false, 'a'],
    [false, 'b'],
  ]);
}

migrate((app) => {
  createCollections(app);

  const swipes = app.findCollectionByNameOrId('swipes');
  unmarshal(
    { values: ['desk', 'deck', 'link', 'app', 'import', 'evening'] },
    swipes.fields.getByName('source') ?? {},
  );
  app.save(swipes);
  const matches = app.findCollectionByNameOrId('matches');
  matches.fields.addMarshaledJSON(JSON.stringify(system([{ type: 'bool', name: 'complimentary' }])));
  app.save(matches);

  app.save(new Record(app.findCollectionByNameOrId('doorbell'), { id: 'eveningbell0001' }));
  app.db().newQuery('CREATE TABLE _scorecard_key (value TEXT NOT NULL)').execute();
  app
    .db()
    .newQuery('INSERT INTO _scorecard_key VALUES ({:value})')
    .bind({ value: $security.randomString(43) })
    .execute();

  // A whole room shares the venue's one address.
  const settings = app.settings();
  const limit = (path: string, maxRequests: number, duration: number): object => ({
    label: `POST /api/matchdeck/${path}`,
    maxRequests,
    duration,
    audience: '',
  });
  const rules = [
    ...(JSON.parse(JSON.stringify(settings.rateLimits.rules)) as object[]),
    limit('scorecard/view', 2000, 10),
    limit('scorecard/answer', 2000, 10),
    limit('sign-up', 60, 3600),
  ];
  unmarshal({ rateLimits: { rules } }, settings);
  app.save(settings);
});
