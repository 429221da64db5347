import type { Migrate } from '@/server/pocketbase';

declare const migrate: Migrate;

/** For an erasure. New swipes, which are most of the log, are left out: they are found by their two people. */
const INDEX = `CREATE INDEX _events_record ON events (record) WHERE type != 'swipe.created'`;

migrate((app) => {
  app.db().newQuery(INDEX).execute();
});
