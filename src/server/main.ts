// PocketBase turns each handler into text and runs it in a pool of VMs, where no closure survives. So each
// is registered as a stub that loads this bundle and calls the real one by its place in a list.
import type { Area } from '@/domain/collectionDefinition';
import { COLLECTIONS } from '@/domain/collections';
import { MESSAGES } from '@/protocol/messages';
import { authorise } from './caller';
import type { ServerModule } from './module';
import { MODULES } from './modules';
import { pb, type RequestEvent } from './pocketbase';
import { refuse } from './refusals';
import defer * as schema from './schema';
import defer * as maintenance from './system/maintenance';
import defer * as requestLimits from './system/requestLimits';
import { provideRules } from './writes/writeRules';

const AREAS = Object.keys(MODULES) as Area[];

type Place = Area | 'schema';

provideRules((collection) =>
  MODULES[COLLECTIONS[collection].area]().writeRules?.find((rules) => rules.collection === collection),
);

const moduleAt = (place: Place): ServerModule =>
  place === 'schema' ? { hooks: schema.schemaHooks(AREAS.map(moduleAt)) } : MODULES[place]();

export function runRoute(place: Place, index: number, event: RequestEvent): void {
  const route = moduleAt(place).routes?.[index];
  if (route?.exists?.(event.app) === false) refuse(404, MESSAGES.notFound);
  route?.handle(event, authorise(event, route.endpoint.roles));
}

export const runHook = (place: Place, index: number, event: never): void =>
  moduleAt(place).hooks?.[index]?.handle(event);

export const runJob = (place: Place, index: number): void => moduleAt(place).jobs?.[index]?.run(pb.$app);

export const runRequestLimits = (event: RequestEvent): void => requestLimits.limitRequest(event);

/** Each VM keeps the bundle, because `require` asks the file system every time. */
const stub = (runner: string, ...fixed: (string | number)[]): string =>
  `(event) => (globalThis.matchdeck ??= require(__hooks + '/matchdeck.js')).${runner}(${[...fixed.map((value) => JSON.stringify(value)), 'event'].join()})`;

const addHook = (on: string, handler: string, collections: readonly string[] = []): void =>
  (Reflect.get(pb, on) as (...values: string[]) => void)(handler, ...collections);

function registerModule(place: Place): void {
  const { routes = [], hooks = [], jobs = [] } = moduleAt(place);
  routes.forEach(({ endpoint: { method, path, bodyBytes }, middlewares }, index) =>
    pb.routerAdd(
      method,
      path,
      stub('runRoute', place, index),
      pb.$apis.bodyLimit(bodyBytes),
      ...(middlewares?.() ?? []),
    ),
  );
  hooks.forEach(({ on, collections }, index) => addHook(on, stub('runHook', place, index), collections));
  jobs.forEach(({ name, schedule }, index) => pb.cronAdd(name, schedule, stub('runJob', place, index)));
}

export function register(): void {
  registerModule('schema');
  AREAS.forEach(registerModule);
  requestLimits.registerRequestLimits(stub('runRequestLimits'));
  maintenance.registerMaintenance();
}
