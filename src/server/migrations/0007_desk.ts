import type { App, Globals, Migrate } from '@/server/pocketbase';

declare const migrate: Migrate;
const { Collection } = globalThis as unknown as Globals;

const anyOf = (...roles: string[]): string =>
  `@request.auth.disabled = false && (${roles.map((role) => `@request.auth.role = "${role}"`).join(' || ')})`;

const STAFF = anyOf('owner', 'matchmaker', 'viewer');
const EDITORS = anyOf('owner', 'matchmaker');

const ofType =
  (type: string) =>
  (...names: string[]): object[] =>
    names.map((name) => ({ type, name }));
const [texts, numbers, dates, flags] = [ofType('text'), ofType('number'), ofType('date'), ofType('bool')];

const CREDIT_RULE = {
  type: 'select',
  name: 'creditRule',
  values: ['details sent', 'contacts released', 'date held'],
};

function extend(app: App, name: string, fields: object[], indexed: string[], unique: string[] = []): void {
  const collection = app.findCollectionByNameOrId(name);
  collection.fields.addMarshaledJSON(JSON.stringify(fields.map((field) => ({ ...field, system: true }))));
  for (const index of [...indexed, ...unique]) {
    const [columns = '', where = ''] = index.split(' WHERE ');
    collection.addIndex(
      `idx_${name}_${columns.replace(/\W+/g, '_')}`,
      unique.includes(index),
      columns,
      where,
    );
  }
  app.save(collection);
}

function create(app: App, name: string, writers: string): void {
  const rules = {
    listRule: STAFF,
    viewRule: STAFF,
    createRule: writers,
    updateRule: writers,
    deleteRule: writers,
  };
  const fields = [{ type: 'autodate', name: 'created', onCreate: true, system: true }];
  app.save(new Collection({ type: 'base', name, ...rules, fields }));
}

migrate((app) => {
  const partOf = (name: string, collection: string, required = true): object => ({
    type: 'relation',
    name,
    collectionId: app.findCollectionByNameOrId(collection).id,
    required,
    cascadeDelete: true,
  });
  const ofCustomer = (required = true): object[] => [
    partOf('customer', 'customers', required),
    partOf('profile', 'profiles', required),
  ];

  create(app, 'packages', anyOf('owner'));
  for (const name of ['ledger', 'holds', 'tasks', 'feedback']) create(app, name, EDITORS);

  extend(
    app,
    'packages',
    [
      ...texts('name'),
      ...numbers('introductions', 'termDays', 'rhythmDays'),
      CREDIT_RULE,
      ...flags('retired'),
    ],
    [],
  );
  extend(
    app,
    'customers',
    [
      ...texts('package', 'packageName', 'lastIntroduction', 'nextDue', 'riskFrom', 'holdUntil'),
      ...numbers('rhythmDays', 'granted', 'used', 'returned', 'owed'),
      CREDIT_RULE,
    ],
    ['status', 'owed', 'nextDue', 'riskFrom', 'termStart', 'termEnd', 'lastIntroduction', 'packageName'],
  );
  extend(
    app,
    'ledger',
    [...ofCustomer(), ...texts('kind', 'date', 'reason', 'partner', 'enteredBy'), ...numbers('count')],
    ['customer, date', 'profile', 'date'],
    ["customer, partner, kind WHERE partner != ''"],
  );
  extend(
    app,
    'holds',
    [...ofCustomer(), ...texts('startsOn', 'endsOn', 'reason', 'status')],
    ['customer', 'profile', 'status'],
  );
  extend(
    app,
    'tasks',
    [...ofCustomer(false), ...texts('title', 'due', 'assignee'), ...flags('done')],
    ['customer', 'profile', 'done, due'],
  );
  extend(
    app,
    'matches',
    [
      ...dates('metAt', 'dateAt'),
      ...numbers('dateNumber'),
      ...texts('datePlace', 'verdictA', 'verdictB', 'feedbackDue', 'endReason', 'endNote', 'endedFrom'),
    ],
    ['stage, at', 'introducedAt', 'dateAt', 'feedbackDue'],
  );
  extend(
    app,
    'feedback',
    [
      partOf('match', 'matches'),
      partOf('profile', 'profiles'),
      ...numbers('dateNumber'),
      ...texts('about', 'verdict', 'comment', 'enteredBy'),
    ],
    ['profile'],
    ['match, profile, dateNumber'],
  );
});
