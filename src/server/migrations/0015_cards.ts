import type { Migrate } from '@/server/pocketbase';

declare const migrate: Migrate;

// Both start empty, because staff have approved no stored name or bio for a card.
const FIELDS = [
  { type: 'text', name: 'cardName', system: true },
  { type: 'text', name: 'summary', max: 10_000, system: true },
];

migrate((app) => {
  const profiles = app.findCollectionByNameOrId('profiles');
  profiles.fields.addMarshaledJSON(JSON.stringify(FIELDS));
  app.save(profiles);
});
