import type { Migrate } from '@/server/pocketbase';

declare const migrate: Migrate;

migrate((app) => {
  const matches = app.findCollectionByNameOrId('matches');
  const fields = ['owesA', 'owesB'].map((name) => ({ type: 'bool', name, system: true }));
  matches.fields.addMarshaledJSON(JSON.stringify(fields));
  app.save(matches);
});
