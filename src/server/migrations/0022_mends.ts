import type { Migrate } from '@/server/pocketbase';

declare const migrate: Migrate;

// Mending rows takes today's rules, which a migration may not import. So it leaves a note for the start.
const STATEMENTS = [
  'CREATE TABLE _pending_mends (name TEXT PRIMARY KEY) WITHOUT ROWID',
  `INSERT INTO _pending_mends VALUES ('desk')`,
];

migrate((app) => {
  for (const sql of STATEMENTS) app.db().newQuery(sql).execute();
});
