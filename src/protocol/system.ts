import type { ServerStatus } from '@/domain/system';
import { get } from './endpoint';

export const SYSTEM_API = {
  /** @internal */
  status: get<void, ServerStatus>('status', ['admin']),
};

/** Work on a data folder that no server is using, done by PocketBase as a command of its own. */
export const MAINTENANCE = {
  command: 'maintain',
  /** Starts the line that says how it went: nothing more on success, else the reason. */
  outcome: 'matchdeck: maintenance ended:',
  /** Starts a line for the user to read. */
  notice: 'matchdeck: notice:',
} as const;

export type MaintenanceTask =
  | { kind: 'backup'; name: string }
  | { kind: 'unpack'; name: string }
  | { kind: 'check' }
  | { kind: 'finishRestore' }
  | { kind: 'user'; email: string; password: string; name?: string; role?: string }
  | { kind: 'admin'; email: string; password: string };
