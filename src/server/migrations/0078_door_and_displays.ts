import type { Migrate } from '@/server/pocketbase';

declare const migrate: Migrate;

migrate((app) => {
  const add = (name: string, field: object): void => {
    const collection = app.findCollectionByNameOrId(name);
    collection.fields.addMarshaledJSON(JSON.stringify([{ ...field, system: true }]));
    app.save(collection);
  };
  add('attendees', { type: 'number', name: 'doorNumber', onlyInt: true });
  add('attendees', { type: 'date', name: 'waitingSince' });
  // Not a relation, which would drop a revoked display: an empty list means every display.
  add('evenings', { type: 'json', name: 'displays' });
});
