import type PocketBase from 'pocketbase';
import type { Random } from '@/cli/sample/random';

export interface Seeding {
  client: PocketBase;
  /** The step's own, so that adding a step changes no other. */
  random: Random;
  /** When the demo was first started, which is where its history ends. */
  nowMs: number;
  timeZone: string;
}

/** Reads what it builds on from the server, and is safe to run again after an interruption. */
export type SeedStep = (seeding: Seeding) => Promise<void>;

export const HISTORY_DAYS = 90;
