import type { Migrate } from '@/server/pocketbase';

declare const migrate: Migrate;

const ADDED = { customers: 'earlierEnquiries', matches: 'earlierDates' };

const OF_LEAD = 'lostReason, matchmaker, package, source, id, profile, packageName';

const STATEMENTS = [
  // Few rows have any, and the figures find those without reading the others.
  ...Object.entries(ADDED).map(
    ([table, name]) => `CREATE INDEX _${table}_${name} ON ${table} (id) WHERE json_array_length(${name}) > 0`,
  ),
  // SQLite reads every column of the union with earlier enquiries, so these two must hold them all.
  'DROP INDEX _customers_enquired',
  `CREATE INDEX _customers_enquired ON customers (leadOn, leadStage, decidedOn, ${OF_LEAD})`,
  'DROP INDEX _customers_decided',
  `CREATE INDEX _customers_decided ON customers (leadStage, decidedOn, leadOn, ${OF_LEAD})`,
  // The report on the pool needs everyone's city, and nothing else of their long rows.
  `CREATE INDEX _profiles_place ON profiles (id, sortCity, city) WHERE city != ''`,
];

migrate((app) => {
  for (const [table, name] of Object.entries(ADDED)) {
    const collection = app.findCollectionByNameOrId(table);
    collection.fields.addMarshaledJSON(JSON.stringify([{ type: 'json', name, system: true }]));
    app.save(collection);
  }
  for (const sql of STATEMENTS) app.db().newQuery(sql).execute();
});
