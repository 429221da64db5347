import type { Endpoint } from '@/protocol/endpoint';
import type { Caller } from './caller';
import type { App, RequestEvent } from './pocketbase';
import type { WriteRules } from './writes/writeRules';

export interface Route {
  endpoint: Endpoint;
  /** PocketBase's own, such as `pb.$apis.gzip()`. */
  middlewares?(): unknown[];
  /** Where this is false, the route answers 404 to everyone. */
  exists?(app: App): boolean;
  handle(event: RequestEvent, caller: Caller): void;
}

export interface Hook {
  /** The name of PocketBase's function, such as `onRecordUpdate`. */
  on: `on${string}`;
  collections?: readonly string[];
  handle(event: never): void;
}

export interface Job {
  name: string;
  /** A cron expression, in UTC. */
  schedule: string;
  run(app: App): void;
}

/** One area of the server. `modules.ts` lists them all. */
export interface ServerModule {
  routes?: Route[];
  hooks?: Hook[];
  jobs?: Job[];
  writeRules?: WriteRules[];
  /** By name: the text that follows `CREATE TRIGGER name`. They are installed afresh at every start. */
  triggers?(app: App): Record<string, string>;
  /**
   * Runs when the database has come from a backup, into this folder or a new one: with the triggers in place,
   * before every `start`. After a crash it runs again, so it must be safe to repeat.
   */
  afterRestore?(app: App): void;
  /** Runs at every start, after the migrations and with the triggers in place. */
  start?(app: App): void;
}

/** For an area whose parts each bring routes, hooks or triggers of their own. */
export const combine = (...parts: ServerModule[]): ServerModule => ({
  routes: parts.flatMap((part) => part.routes ?? []),
  hooks: parts.flatMap((part) => part.hooks ?? []),
  jobs: parts.flatMap((part) => part.jobs ?? []),
  writeRules: parts.flatMap((part) => part.writeRules ?? []),
  triggers: (app) => Object.fromEntries(parts.flatMap((part) => Object.entries(part.triggers?.(app) ?? {}))),
  afterRestore: (app) => parts.forEach((part) => part.afterRestore?.(app)),
  start: (app) => parts.forEach((part) => part.start?.(app)),
});
