import type { Migrate } from '@/server/pocketbase';

declare const migrate: Migrate;

const TALLIES = ['given', 'givenLikes', 'received', 'receivedLikes']
  .map((column) => `${column} INTEGER NOT NULL DEFAULT 0`)
  .join(', ');

/** Derived from profiles, swipes and suggestions, and filled at the next start. */
const TABLES = [
  `CREATE TABLE _pool (
    profile TEXT PRIMARY KEY, active INTEGER, consent INTEGER, gender TEXT NOT NULL, seeking TEXT, born INTEGER,
    x REAL, y REAL, z REAL, ${TALLIES}, proposals INTEGER NOT NULL DEFAULT 0, heightCm INTEGER,
    youngest REAL, oldest REAL, nearest REAL, farthest REAL, otherMusts TEXT,
    smoking TEXT, children TEXT, wantsChildren TEXT, religion TEXT, education TEXT, languages TEXT, interests TEXT
  ) WITHOUT ROWID`,
  `CREATE TABLE _pool_genders (gender TEXT PRIMARY KEY, ${TALLIES}) WITHOUT ROWID`,
];

migrate((app) => {
  const suggestions = app.findCollectionByNameOrId('suggestions');
  suggestions.fields.addMarshaledJSON(JSON.stringify([{ type: 'text', name: 'override', system: true }]));
  // Every swipe looks for the suggestion of its pair.
  suggestions.removeIndex('idx_suggestions_profile');
  suggestions.addIndex('idx_suggestions_profile_candidate', false, 'profile, candidate', '');
  app.save(suggestions);

  for (const sql of TABLES) app.db().newQuery(sql).execute();
});
