// PocketBase turns each handler into text and runs it in a pool of VMs, where no closure survives. So each
// is registered as a stub that loads this bundle and calls the real one by its place in a list.
import { type Change, COLLECTION_NAMES, type CollectionName } from '@/domain/collections';
import { authorise } from './caller';
import defer * as blanks from './log/blankRows';
import type { ServerModule } from './module';
import { MODULES } from './modules';
import { pb, type RecordRequestEvent, type RequestEvent } from './pocketbase';
import defer * as schema from './schema';
import defer * as maintenance from './system/maintenance';
import defer * as writes from './writes/recordWrites';

const SCHEMA = -1;

function schemaModule(): ServerModule {
  const modules = MODULES.map((load) => load());
  const writeRules = modules.flatMap((module) => module.writeRules ?? []);
  return { hooks: schema.schemaHooks([...modules, blanks.blankRows(writeRules)]) };
}

const moduleAt = (place: number): ServerModule =>
  place === SCHEMA ? schemaModule() : (MODULES[place]?.() ?? {});

export function runRoute(place: number, index: number, event: RequestEvent): void {
  const route = moduleAt(place).routes?.[index];
  route?.handle(event, authorise(event, route.roles));
}

export const runHook = (place: number, index: number, event: never): void =>
  moduleAt(place).hooks?.[index]?.handle(event);

export const runJob = (place: number, index: number): void => moduleAt(place).jobs?.[index]?.run(pb.$app);

export function runWrite(
  place: number,
  collection: CollectionName,
  change: Change,
  event: RecordRequestEvent,
): void {
  const rules = MODULES[place]?.().writeRules?.find((one) => one.collection === collection);
  writes.handleWrite(event, change, rules ?? { collection, fields: {} });
}

/** Each VM keeps the bundle, because `require` asks the file system every time. */
const stub = (runner: string, ...fixed: (string | number)[]): string =>
  `(event) => (globalThis.matchdeck ??= require(__hooks + '/matchdeck.js')).${runner}(${fixed.map((value) => JSON.stringify(value)).join()}, event)`;

const addHook = (on: string, handler: string, collections: readonly string[] = []): void =>
  (Reflect.get(pb, on) as (...values: string[]) => void)(handler, ...collections);

function registerModule(place: number): void {
  const { routes = [], hooks = [], jobs = [] } = moduleAt(place);
  routes.forEach(({ method, path, middlewares }, index) =>
    pb.routerAdd(method, path, stub('runRoute', place, index), ...(middlewares?.() ?? [])),
  );
  hooks.forEach(({ on, collections }, index) => addHook(on, stub('runHook', place, index), collections));
  jobs.forEach(({ name, schedule }, index) => pb.cronAdd(name, schedule, stub('runJob', place, index)));
}

function registerWrites(collection: CollectionName): void {
  const place = MODULES.findIndex((load) =>
    load().writeRules?.some((rules) => rules.collection === collection),
  );
  for (const [change, on] of Object.entries(writes.REQUEST_HOOKS))
    addHook(on, stub('runWrite', place, collection, change), [collection]);
}

export function register(): void {
  registerModule(SCHEMA);
  COLLECTION_NAMES.forEach(registerWrites);
  MODULES.forEach((_, place) => registerModule(place));
  maintenance.registerMaintenance();
}
