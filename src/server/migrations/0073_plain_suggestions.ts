import type { Migrate } from '@/server/pocketbase';

declare const migrate: Migrate;

// The plain indexes serve every list of suggestions as quickly.
migrate((app) => {
  app.db().newQuery('DROP INDEX _suggestions_wide').execute();
});
