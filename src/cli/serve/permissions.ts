import { chmodSync, existsSync, lchownSync, readdirSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { BACKUPS_FOLDER } from '@/protocol/dataFolder';

const GROUP_AND_OTHERS = 0o077;
const STICKY = 0o1000;

/** The folder and all that is in it, without following links. */
export const pathsUnder = (folder: string): string[] => [
  folder,
  ...readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const file = path.join(folder, entry.name);
    return entry.isDirectory() ? pathsUnder(file) : [file];
  }),
];

/** What root writes into a service's folder, the service could not open afterwards. */
function handBackOnExit(folder: string): void {
  const { uid, gid } = statSync(folder);
  if (process.getuid?.() !== 0 || uid === 0) return;
  process.once('exit', () => pathsUnder(realpathSync(folder)).forEach((file) => lchownSync(file, uid, gid)));
}

/** Closes the folder to the machine's other accounts, and whatever this process and its children make. */
export function keepPrivate(folder: string): void {
  process.umask(GROUP_AND_OTHERS);
  handBackOnExit(folder);
  // The folder itself may be someone else's, as a mounted volume often is, so its parts are closed too.
  const databases = readdirSync(folder).filter((name) => /\.db(-wal|-shm)?$/.test(name));
  const parts = ['', BACKUPS_FOLDER, 'storage', ...databases].map((name) => path.join(folder, name));
  for (const file of parts.filter(existsSync)) {
    const { mode, uid } = statSync(file);
    const mayChange = [0, uid].includes(process.getuid?.() ?? uid);
    // A sticky folder, such as /tmp, is meant for everyone.
    if (mayChange && !(mode & STICKY)) chmodSync(file, mode & ~GROUP_AND_OTHERS);
  }
}
