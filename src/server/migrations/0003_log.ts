import type { Globals, Migrate } from '@/server/pocketbase';

declare const migrate: Migrate;
const { Collection, Record } = globalThis as unknown as Globals;

const STAFF = `(@request.auth.disabled = false && (@request.auth.role = "owner" || @request.auth.role = "matchmaker" || @request.auth.role = "viewer"))`;
const WATCHERS = `@request.auth.collectionName = "displays" || ${STAFF}`;

/** Plain tables: the records API has no way to them. */
const TABLES = [
  `CREATE TABLE _log_context (actor TEXT NOT NULL, batch TEXT NOT NULL, erasing INTEGER NOT NULL)`,
  `INSERT INTO _log_context VALUES ('', '', 0)`,
  `CREATE TABLE _counters (
    span INTEGER, minute INTEGER, name TEXT, value INTEGER NOT NULL, PRIMARY KEY (span, minute, name)
  ) WITHOUT ROWID`,
  `CREATE TABLE _event_people (person TEXT, seq INTEGER, PRIMARY KEY (person, seq)) WITHOUT ROWID`,
  `CREATE TABLE _receipts (key TEXT PRIMARY KEY, result TEXT NOT NULL, at TEXT NOT NULL) WITHOUT ROWID`,
  `CREATE TABLE _new_swipes (swipe TEXT NOT NULL, receiptKey TEXT NOT NULL)`,
];

migrate((app) => {
  const events = new Collection({
    type: 'base',
    name: 'events',
    listRule: STAFF,
    viewRule: STAFF,
    fields: [
      { type: 'number', name: 'seq', onlyInt: true },
      { type: 'date', name: 'at' },
      ...['tag', 'type', 'record', 'actor', 'batch'].map((name) => ({ type: 'text', name })),
      ...['people', 'counts', 'data', 'before'].map((name) => ({ type: 'json', name })),
    ].map((field) => ({ ...field, system: true })),
  });
  events.addIndex('idx_events_seq', true, 'seq', '');
  events.addIndex('idx_events_at', false, 'at', '');
  events.addIndex('idx_events_type', false, 'type, seq', '');
  events.addIndex('idx_events_actor', false, 'actor, seq', '');
  app.save(events);

  const doorbell = new Collection({
    type: 'base',
    name: 'doorbell',
    listRule: WATCHERS,
    // Any rule would cost a query for each screen at each ring, so hooks admit the watchers instead.
    viewRule: '',
    fields: [{ type: 'number', name: 'head', onlyInt: true, system: true }],
  });
  app.save(doorbell);
  app.save(new Record(doorbell, { id: 'doorbell0000001' }));

  for (const sql of TABLES) app.db().newQuery(sql).execute();
});
