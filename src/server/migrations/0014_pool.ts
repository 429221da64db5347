import type { Migrate } from '@/server/pocketbase';

declare const migrate: Migrate;

migrate((app) => {
  for (const column of ['youngest', 'oldest', 'withinKm'])
    app.db().newQuery(`ALTER TABLE _pool ADD ${column} REAL`).execute();
  app.db().newQuery('DELETE FROM _pool').execute();
});
