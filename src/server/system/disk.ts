import { pb } from '@/server/pocketbase';

export const OWNER_ONLY = 0o600;
export const OWNER_ONLY_FOLDER = 0o700;

const LONGEST_TEXT_BYTES = 2 ** 30;

export function exists(path: string): boolean {
  try {
    pb.$os.stat(path);
    return true;
  } catch (error) {
    if (/no such file|cannot find/.test(String(error))) return false;
    throw error;
  }
}

export const readText = (path: string): string => pb.toString(pb.$os.readFile(path), LONGEST_TEXT_BYTES);

function sync(folder: string, name: string): void {
  const file = pb.$os.dirFS(folder).open(name);
  try {
    file.sync();
  } catch (error) {
    // Windows syncs only what is open for writing.
    if (!/Access is denied/.test(String(error))) throw error;
  } finally {
    file.close();
  }
}

/** Puts a file under `root` on the disk, and each folder on the way to it, which holds the next one's name. */
export function syncToDisk(root: string, path: string): void {
  const parts = path.split('/');
  for (let depth = parts.length; depth >= 0; depth -= 1) sync(root, parts.slice(0, depth).join('/') || '.');
}

/** After a power cut the file has either its old text or the new. */
export function replaceFile(folder: string, name: string, text: string): void {
  const partial = `${name}.${pb.$security.randomString(6)}.partial`;
  pb.$os.mkdirAll(folder, OWNER_ONLY_FOLDER);
  try {
    pb.$os.writeFile(`${folder}/${partial}`, text, OWNER_ONLY);
    sync(folder, partial);
    pb.$os.rename(`${folder}/${partial}`, `${folder}/${name}`);
  } finally {
    pb.$os.removeAll(`${folder}/${partial}`);
  }
  sync(folder, '.');
}
