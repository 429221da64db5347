import type { Migrate } from '@/server/pocketbase';

declare const migrate: Migrate;

migrate((app) => {
  const agency = app.findCollectionByNameOrId('agency');
  agency.fields.addMarshaledJSON(JSON.stringify([{ type: 'text', name: 'dateFormat', system: true }]));
  app.save(agency);
});
