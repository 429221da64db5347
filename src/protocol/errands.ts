// Work that the server hands to Node, because PocketBase cannot do it safely or quickly enough.
import type { Guest } from '@/domain/evenings/openPairs';
import type { PastSeat, Plan, Seating } from '@/domain/evenings/seating';
import type { MailAddress, Smtp } from './sender';

export interface AccountMail {
  from: MailAddress;
  to: MailAddress[];
  subject: string;
  html: string;
  text: string;
}

export interface Errands {
  mail(smtp: Smtp, message: AccountMail): void;
  prepareRestore(folder: string, zip: string): void;
  seatRound(guests: Guest[], past: PastSeat[], played: number, plan: Plan): Seating;
}

/** What the errand's process reads from its standard input. */
export interface Errand<Kind extends keyof Errands = keyof Errands> {
  kind: Kind;
  values: Parameters<Errands[Kind]>;
}

/** What it prints. `failure` is the reason why it could not do the errand. */
export interface ErrandOutcome<Kind extends keyof Errands = keyof Errands> {
  result?: ReturnType<Errands[Kind]>;
  failure?: string;
}
