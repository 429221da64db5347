import { COLLECTION_NAMES } from '@/domain/collections';
import { DOORBELL } from '@/protocol/api';
import type { Hook, ServerModule } from './module';
import type { App, CollectionRequestEvent, HookEvent } from './pocketbase';
import { refuse } from './refusals';
import { execute, selectColumn } from './sql';
import { continueInTransaction } from './transaction';

const PREFIX = 'matchdeck_';

const NEEDED_COLLECTIONS: readonly string[] = [...COLLECTION_NAMES, 'events', DOORBELL.collection];

function dropTriggers(app: App): void {
  const installed = `SELECT name FROM sqlite_master WHERE type = 'trigger' AND name GLOB '${PREFIX}*'`;
  for (const name of selectColumn<string>(app, installed)) execute(app, `DROP TRIGGER "${name}"`);
}

/** Keeps the triggers in step with the code and with the columns that the collections really have. */
export function schemaHooks(modules: readonly ServerModule[]): Hook[] {
  function createTriggers(app: App): void {
    for (const module of modules) {
      for (const [name, sql] of Object.entries(module.triggers?.(app) ?? {})) {
        execute(app, `CREATE TRIGGER "${PREFIX}${name}" ${sql}`);
      }
    }
  }

  function start(event: HookEvent): void {
    event.next();
    // The previous version's triggers are still in place here, so a migration's changes to rows are logged.
    event.app.runAppMigrations();
    event.app.runInTransaction((app) => {
      dropTriggers(app);
      createTriggers(app);
    });
    for (const module of modules) module.start?.(event.app);
  }

  function changeSchema(event: HookEvent): void {
    continueInTransaction(event, (app) => {
      dropTriggers(app);
      event.next();
      const present = selectColumn<string>(app, 'SELECT name FROM _collections');
      const missing = NEEDED_COLLECTIONS.find((name) => !present.includes(name));
      if (missing) refuse(400, `The log needs the collection "${missing}": it cannot be renamed or deleted.`);
      createTriggers(app);
    });
  }

  function deleteCollection(event: CollectionRequestEvent): void {
    if (NEEDED_COLLECTIONS.includes(event.collection.name)) {
      refuse(
        400,
        `The log needs the collection "${event.collection.name}": it cannot be renamed or deleted.`,
      );
    }
    event.next();
  }

  return [
    { on: 'onBootstrap', handle: start },
    { on: 'onCollectionUpdateRequest', handle: changeSchema },
    { on: 'onCollectionsImportRequest', handle: changeSchema },
    { on: 'onCollectionDeleteRequest', handle: deleteCollection },
  ];
}
