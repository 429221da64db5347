import type { Migrate } from '@/server/pocketbase';

declare const migrate: Migrate;

migrate((app) => {
  const add = (name: string, field: object): void => {
    const collection = app.findCollectionByNameOrId(name);
    collection.fields.addMarshaledJSON(JSON.stringify([{ ...field, system: true }]));
    app.save(collection);
  };
  add('attendees', { type: 'number', name: 'doorNumber', onlyInt: true });
  add('evenings', {
    type: 'relation',
    name: 'displays',
    maxSelect: 100,
    collectionId: app.findCollectionByNameOrId('displays').id,
  });
});
