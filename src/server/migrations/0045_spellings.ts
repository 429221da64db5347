import type { Migrate } from '@/server/pocketbase';

declare const migrate: Migrate;

const ARABIC = `'*[\u0620-\u06d3]*'`;

/** The rows whose search words are now spelt otherwise. The next start indexes them anew, and empties the table. */
const STATEMENTS = [
  'CREATE TABLE _search_outdated (collection TEXT NOT NULL, record TEXT NOT NULL)',
  `INSERT INTO _search_outdated SELECT 'profiles', id FROM profiles
    WHERE name GLOB '*[\u2010\u2011-]*' OR phone GLOB '*[^0-9 ()+./-]*' OR searchWords GLOB ${ARABIC}`,
  `INSERT INTO _search_outdated SELECT 'notes', id FROM notes WHERE text GLOB ${ARABIC}`,
  `INSERT INTO _search_outdated SELECT 'feedback', id FROM feedback WHERE comment GLOB ${ARABIC}`,
];

migrate((app) => {
  for (const sql of STATEMENTS) app.db().newQuery(sql).execute();
});
