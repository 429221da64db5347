// PocketBase turns each handler into text and runs it in a pool of VMs, where no closure survives. So each
// is registered as a stub that loads this bundle and calls the real one by its place in a list.
import { authorise } from './caller';
import { blankRows } from './log/blankRows';
import type { Hook } from './module';
import { MODULES } from './modules';
import { pb, type RequestEvent } from './pocketbase';
import { schemaHooks } from './schema';
import { registerMaintenance } from './system/maintenance';
import { recordWriteHooks } from './writes/recordWrites';

const writeRules = MODULES.flatMap((module) => module.writeRules ?? []);
const routes = MODULES.flatMap((module) => module.routes ?? []);
const jobs = MODULES.flatMap((module) => module.jobs ?? []);
const hooks: Hook[] = [
  ...schemaHooks([...MODULES, blankRows(writeRules)]),
  ...recordWriteHooks(writeRules),
  ...MODULES.flatMap((module) => module.hooks ?? []),
];

export function runRoute(index: number, event: RequestEvent): void {
  const route = routes[index];
  route?.handle(event, authorise(event, route.roles));
}

export const runHook = (index: number, event: never): void => hooks[index]?.handle(event);

export const runJob = (index: number): void => jobs[index]?.run(pb.$app);

/** Each VM keeps the bundle, because `require` asks the file system every time. */
const stub = (call: string): string =>
  `(event) => (globalThis.matchdeck ??= require(__hooks + '/matchdeck.js')).${call}`;

type AddHook = (handler: string, ...collections: string[]) => void;

export function register(): void {
  routes.forEach(({ method, path, middlewares }, index) =>
    pb.routerAdd(method, path, stub(`runRoute(${index}, event)`), ...(middlewares?.() ?? [])),
  );
  hooks.forEach(({ on, collections = [] }, index) => {
    const addHook = Reflect.get(pb, on) as AddHook;
    addHook(stub(`runHook(${index}, event)`), ...collections);
  });
  jobs.forEach(({ name, schedule }, index) => pb.cronAdd(name, schedule, stub(`runJob(${index})`)));
  registerMaintenance();
}
