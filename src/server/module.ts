import type { Endpoint } from '@/protocol/endpoint';
import type { Caller } from './caller';
import type { App, RequestEvent } from './pocketbase';
import type { WriteRules } from './writes/writeRules';

export interface Route {
  endpoint: Endpoint;
  /** PocketBase's own, such as `pb.$apis.gzip()`. One written in JavaScript would triple a write's cost. */
  middlewares?(): unknown[];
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
  start: (app) => parts.forEach((part) => part.start?.(app)),
});
