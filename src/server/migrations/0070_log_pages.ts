import type { Globals, Migrate } from '@/server/pocketbase';

declare const migrate: Migrate;
const { Collection } = globalThis as unknown as Globals;

// Never holds a row: its records exist only as messages on the realtime stream.
migrate((app) =>
  app.save(
    new Collection({
      type: 'base',
      name: 'logPages',
      // Any rule would cost a query for each screen at each message, so hooks admit the listeners instead.
      viewRule: '',
      fields: [{ type: 'json', name: 'page', system: true }],
    }),
  ),
);
