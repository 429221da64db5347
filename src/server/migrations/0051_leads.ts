import type { Migrate } from '@/server/pocketbase';

declare const migrate: Migrate;

const ADDED = {
  customers: {
    texts: ['source', 'leadStage', 'lostReason', 'lostNote', 'leadOn', 'decidedOn'],
    indexed: ['source', 'leadStage', 'leadOn', 'decidedOn'],
  },
  tasks: { texts: ['time'], indexed: ['due'] },
};

migrate((app) => {
  for (const [name, { texts, indexed }] of Object.entries(ADDED)) {
    const collection = app.findCollectionByNameOrId(name);
    const fields = texts.map((text) => ({ type: 'text', name: text, system: true }));
    collection.fields.addMarshaledJSON(JSON.stringify(fields));
    for (const column of indexed) collection.addIndex(`idx_${name}_${column}`, false, column, '');
    if (name === 'customers')
      Object.assign(collection.fields.getByName('status') ?? {}, {
        values: ['lead', 'active', 'on hold', 'completed', 'cancelled', 'lost'],
      });
    app.save(collection);
  }
  // The triggers do not log the new fields until the start has replaced them, so the start fills those in.
  app.db().newQuery(`INSERT INTO _pending_mends VALUES ('leads')`).execute();
});
