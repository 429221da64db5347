import type { Migrate } from '@/server/pocketbase';

declare const migrate: Migrate;

const STATEMENTS = [
  // Empty in older receipts, which so answer any request that has their key.
  `ALTER TABLE _receipts ADD COLUMN request TEXT NOT NULL DEFAULT ''`,
  `ALTER TABLE _new_swipes ADD COLUMN request TEXT NOT NULL DEFAULT ''`,
  `ALTER TABLE _new_swipes ADD COLUMN clockShift TEXT NOT NULL DEFAULT '0 seconds'`,
  `ALTER TABLE _log_context ADD COLUMN clockShift TEXT NOT NULL DEFAULT '0 seconds'`,
];

migrate((app) => {
  for (const sql of STATEMENTS) app.db().newQuery(sql).execute();
});
