import type { Migrate } from '@/server/pocketbase';

declare const migrate: Migrate;

migrate((app) => {
  const matches = app.findCollectionByNameOrId('matches');
  matches.fields.addMarshaledJSON(JSON.stringify([{ type: 'date', name: 'endedAt', system: true }]));
  app.save(matches);
});
