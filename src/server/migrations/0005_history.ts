import type { Migrate } from '@/server/pocketbase';

declare const migrate: Migrate;

/** Both tables follow from the log alone. The server fills them, and keeps them filled with triggers. */
const TABLES = [
  `CREATE TABLE _event_groups (
    block INTEGER, type TEXT, actor TEXT, batch TEXT,
    first INTEGER NOT NULL, last INTEGER NOT NULL, size INTEGER NOT NULL,
    PRIMARY KEY (block, type, actor, batch)
  ) WITHOUT ROWID`,
  `CREATE INDEX _event_groups_batch ON _event_groups (batch, block) WHERE batch != ''`,
  `CREATE TABLE _checkpoints (
    span INTEGER, minute INTEGER, name TEXT, seq INTEGER, value INTEGER NOT NULL,
    PRIMARY KEY (span, minute, name, seq)
  ) WITHOUT ROWID`,
];

migrate((app) => {
  for (const sql of TABLES) app.db().newQuery(sql).execute();
});
