import type { App, Globals, Migrate } from '@/server/pocketbase';

declare const migrate: Migrate;
const { Collection, unmarshal } = globalThis as unknown as Globals;

const ENABLED = '@request.auth.disabled = false';
const OWNER = `(${ENABLED} && @request.auth.role = "owner")`;
const STAFF = `(${ENABLED} && (@request.auth.role = "owner" || @request.auth.role = "matchmaker" || @request.auth.role = "viewer"))`;

const TABLES = [
  // `display` is empty while the code waits; once approved, the code is gone and the secret buys tokens.
  `CREATE TABLE _pairings (
    secretHash TEXT PRIMARY KEY, code TEXT UNIQUE, expiresMs INTEGER NOT NULL, address TEXT NOT NULL,
    display TEXT NOT NULL DEFAULT ''
  ) WITHOUT ROWID`,
  `CREATE TABLE _pairing_guesses (account TEXT NOT NULL, atMs INTEGER NOT NULL)`,
];

const system = (fields: object[]): object[] => fields.map((field) => ({ ...field, system: true }));

function changeDisplays(app: App): void {
  const displays = app.findCollectionByNameOrId('displays');
  const fields = system([
    { type: 'select', name: 'scene', values: ['rotate', 'pulse', 'rhythm', 'journey'] },
    { type: 'text', name: 'theme' },
    { type: 'bool', name: 'darkTheme' },
  ]);
  displays.fields.addMarshaledJSON(JSON.stringify(fields));
  // With a filter, a display could spell out its own name.
  const itself = '(id = @request.auth.id && @request.query.filter = "")';
  unmarshal({ listRule: OWNER, viewRule: `${OWNER} || ${itself}` }, displays);
  app.save(displays);
}

function createAlerts(app: App): void {
  const condition = [
    { type: 'autodate', name: 'created', onCreate: true },
    { type: 'select', name: 'kind', required: true, values: ['silence', 'above', 'below'] },
    {
      type: 'select',
      name: 'figure',
      required: true,
      values: ['swipes', 'likeRate', 'matches', 'introductions', 'overdue', 'atRisk'],
    },
    { type: 'number', name: 'threshold' },
  ];
  const readable = { type: 'base', listRule: STAFF, viewRule: STAFF };
  const rules = new Collection({
    ...readable,
    name: 'alertRules',
    createRule: OWNER,
    updateRule: OWNER,
    deleteRule: OWNER,
    fields: system([
      ...condition,
      { type: 'text', name: 'note' },
      { type: 'bool', name: 'anyTime' },
      { type: 'bool', name: 'paused' },
    ]),
  });
  app.save(rules);

  const rule = {
    type: 'relation',
    name: 'rule',
    collectionId: rules.id,
    required: true,
    cascadeDelete: true,
  };
  const alerts = new Collection({ ...readable, name: 'alerts', fields: system([...condition, rule]) });
  alerts.addIndex('idx_alerts_rule', true, 'rule', '');
  app.save(alerts);
}

migrate((app) => {
  changeDisplays(app);
  createAlerts(app);
  const agency = app.findCollectionByNameOrId('agency');
  agency.fields.addMarshaledJSON(JSON.stringify(system([{ type: 'json', name: 'openingHours' }])));
  app.save(agency);
  for (const sql of TABLES) app.db().newQuery(sql).execute();
});
