import type { Migrate } from '@/server/pocketbase';

declare const migrate: Migrate;

/** Short values come first, since a scan reads each entry only as far as it has to. */
const COLUMNS = `status, created, gender, birthYear, birthDate, heightCm, smoking, children, wantsChildren, availability,
  location ->> 'lat', location ->> 'lon', id, seeking, sortName, city, sortCity, religion, education, occupation,
  tags, custom, languages, interests, photos, location`;

/** An empty `_pool` is built again at the next start. */
const STATEMENTS = [
  'DROP INDEX _profiles_wide',
  `CREATE INDEX _profiles_wide ON profiles (${COLUMNS}) WHERE created != 'wide'`,
  'ALTER TABLE _pool ADD COLUMN sharing INTEGER',
  'ALTER TABLE _pool ADD COLUMN marketing INTEGER',
  'DELETE FROM _pool',
  'CREATE INDEX _pool_reach ON _pool (profile, consent, sharing, marketing, lastContact)',
];

migrate((app) => {
  for (const sql of STATEMENTS) app.db().newQuery(sql).execute();
});
