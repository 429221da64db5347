import type { Failure } from './failure';
import type { Id } from './ids';
import type { Write } from './write';

/** A write that the server has not confirmed. Tablets store these, so a change of shape needs a new `version`. */
export interface OutboxEntry {
  version: 1;
  /** The account that made it. Nobody else sees or sends it. */
  owner: Id;
  write: Write;
  /** By the device's clock. */
  queuedAt: number;
  /** Set once the server has said no. The entry then waits for its author, and the rest go on. */
  refusal?: Failure;
}

export const isWaiting = (entry: OutboxEntry): boolean => !entry.refusal;

const PENDING_FILE = /^pending:(\w+):(\d+)$/;

export const filesIn = (write: Write): Blob[] =>
  ('values' in write ? Object.values(write.values).flat() : []).filter((value) => value instanceof Blob);

/** The name under which a row shows a file that is still in the outbox. */
export const pendingFileName = (write: Write, file: Blob): string =>
  `pending:${write.id}:${filesIn(write).indexOf(file)}`;

export const isPendingFile = (name: string): boolean => PENDING_FILE.test(name);

export function findPendingFile(writes: readonly Write[], name: string): Blob | undefined {
  const [, id, index] = PENDING_FILE.exec(name) ?? [];
  const write = writes.find((candidate) => candidate.id === id);
  return write && filesIn(write)[Number(index)];
}
