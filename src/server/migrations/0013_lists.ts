import type { Migrate } from '@/server/pocketbase';

declare const migrate: Migrate;

/** Every column that a list is filtered or sorted by, so that any combination is answered without reading a row. */
const COLUMNS = {
  profiles: 'status, created, sortName, birthYear, birthDate, city, heightCm, gender, seeking, tags, custom',
  matches: 'stage, at, introducedAt, dateAt, feedbackDue, endReason',
  suggestions: 'status, at, chance, proposedBy',
};

const ENTRIES = `CREATE TABLE _entries (
  field TEXT, key TEXT, entry TEXT, profile TEXT, PRIMARY KEY (field, key, entry, profile)
) WITHOUT ROWID`;

// Plain SQL, so that the dashboard cannot drop them. Every row meets the condition: it only keeps SQLite from
// choosing the index for a query that does not repeat it, such as those of the records API.
migrate((app) => {
  for (const [list, columns] of Object.entries(COLUMNS))
    app.db().newQuery(`CREATE INDEX _${list}_wide ON ${list} (${columns}) WHERE created != 'wide'`).execute();
  app.db().newQuery(ENTRIES).execute();
});
