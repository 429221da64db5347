// Work that the server hands to the command, because PocketBase cannot do it safely.
import type { MailAddress, Smtp } from './sender';

/** The command prints nothing when it has done the errand, and otherwise the reason. */
export const ERRAND = { command: 'errand', variable: 'MATCHDECK_ERRAND' } as const;

export interface MailErrand {
  kind: 'mail';
  smtp: Smtp;
  message: { from: MailAddress; to: MailAddress[]; subject: string; html: string; text: string };
}

export type Errand = MailErrand | { kind: 'prepareRestore'; folder: string; zip: string };
