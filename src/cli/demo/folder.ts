import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { CommandError } from '@/cli/commandError';
import { holdsAgency } from '@/cli/serve/dataFolder';
import type { SignIn } from '@/cli/serve/firstStart';
import { DAY_MS } from '@/domain/time';
import { ENV } from '@/protocol/startup';

export const HISTORY_DAYS = 90;

interface Notes {
  email: string;
  /** Only when we made it up. */
  password?: string;
  startedMs: number;
  reachedMs?: number;
  isEmpty?: boolean;
}

/** What a demo keeps between starts. The file also marks the folder as a demo's. */
export interface DemoFolder {
  path: string;
  signIn: SignIn;
  /** When the demo was first started. */
  startedMs: number;
  /** How far the simulation had come when the demo was last stopped. */
  reachedMs: number;
  /** The agency has yet to get its colleagues, packages and first people. */
  isEmpty: boolean;
  note: (progress: Pick<Notes, 'reachedMs' | 'isEmpty'>) => void;
}

export const notADemo = (folder: string): CommandError =>
  new CommandError(`${folder} holds a real agency. Leave out --demo, or choose another folder with --data.`);

function keptSignIn(folder: string, { email, password }: Notes, offered: SignIn): SignIn {
  if (!offered.generated) return { ...offered, email: process.env[ENV.email] ? offered.email : email };
  if (password) return { email, password, generated: true };
  throw new CommandError(`This demo was made with ${ENV.password}. Set it again, or delete ${folder}.`);
}

export function openDemoFolder(folder: string, offered: SignIn): DemoFolder {
  const file = path.join(folder, 'demo.json');
  const isNew = !holdsAgency(folder);
  if (!isNew && !existsSync(file)) throw notADemo(folder);

  const nowMs = Date.now();
  const password = offered.generated ? offered.password : undefined;
  const notes: Notes = isNew
    ? {
        email: offered.email,
        password,
        startedMs: nowMs,
        reachedMs: nowMs - HISTORY_DAYS * DAY_MS,
        isEmpty: true,
      }
    : (JSON.parse(readFileSync(file, 'utf8')) as Notes);
  function save(): void {
    writeFileSync(`${file}.new`, JSON.stringify(notes, null, 2), { mode: 0o600 });
    renameSync(`${file}.new`, file);
  }
  if (isNew) save();

  return {
    path: folder,
    signIn: keptSignIn(folder, notes, offered),
    startedMs: notes.startedMs,
    reachedMs: notes.reachedMs ?? nowMs,
    get isEmpty() {
      return notes.isEmpty ?? false;
    },
    note(progress) {
      Object.assign(notes, progress);
      save();
    },
  };
}
