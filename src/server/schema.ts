import { cannotLose, type CollectionSchema, NEEDED_COLLECTIONS, objections } from '@/domain/schema';
import { backUpBeforeMigrating } from './backups/localBackups';
import { finishRestore } from './backups/restore';
import { isTrial } from './backups/trial';
import type { Hook, ServerModule } from './module';
import { type App, type CollectionRequestEvent, type HookEvent, pb } from './pocketbase';
import { refuse } from './refusals';
import { execute, selectColumn } from './sql';
import { continueInTransaction } from './transaction';

const PREFIX = 'matchdeck_';

const schemaOf = (app: App): CollectionSchema[] =>
  JSON.parse(pb.toString(app.findAllCollections())) as CollectionSchema[];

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
    if (isTrial()) return;
    // PocketBase runs its own migrations in `next`, but ours only later, once it serves.
    backUpBeforeMigrating(event.app);
    // The previous version's triggers are still in place here, so a migration's changes to rows are logged.
    event.app.runAppMigrations();
    event.app.runInTransaction((app) => {
      dropTriggers(app);
      createTriggers(app);
    });
    finishRestore(event.app, modules);
    for (const module of modules) module.start?.(event.app);
  }

  function changeSchema(event: HookEvent): void {
    continueInTransaction(event, (app) => {
      const before = schemaOf(app);
      dropTriggers(app);
      event.next();
      const [objection] = objections(before, schemaOf(app));
      if (objection) refuse(400, objection);
      createTriggers(app);
    });
  }

  function deleteCollection(event: CollectionRequestEvent): void {
    const { name } = event.collection;
    if (NEEDED_COLLECTIONS.includes(name)) refuse(400, cannotLose(name));
    event.next();
  }

  return [
    { on: 'onBootstrap', handle: start },
    { on: 'onCollectionUpdateRequest', handle: changeSchema },
    { on: 'onCollectionsImportRequest', handle: changeSchema },
    { on: 'onCollectionDeleteRequest', handle: deleteCollection },
  ];
}
