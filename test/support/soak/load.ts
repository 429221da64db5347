import type { FaultyNetwork } from '../faultyNetwork';
import type { TestServer } from '../server';
import type { Requests } from './requests';

export interface Rig {
  server: TestServer;
  link: FaultyNetwork;
  requests: Requests;
}

/** One kind of work that goes on through the faults, and remembers what it was promised. */
export interface Load {
  /** Begins a little more of it, and does not wait. */
  send(): void;
  /** Once every request has been acknowledged: fails unless the server holds exactly what was sent. */
  check(): Promise<void>;
}

export const storedIn = async ({ owner }: TestServer, collection: string, fields: string, filter = '') =>
  owner.collection(collection).getFullList({ fields, filter, sort: '@rowid', batch: 1000 });
