import { isTooOld, needsPolyfills } from '@/device/browser';
import { replaceInvalidLanguage } from '@/device/language';
import { SECOND_MS } from '@/domain/time';

const RETRY_AFTER_MS = 30 * SECOND_MS;

async function main(): Promise<void> {
  replaceInvalidLanguage();
  if (needsPolyfills()) await import('./polyfills');
  // Eager: it is in this same file, but runs only now, when its libraries find all that they use.
  const { start } = await import(/* webpackMode: "eager" */ './start');
  await start(document.getElementById('root') as HTMLElement);
}

function showFailure(error: unknown): void {
  console.error(error);
  document.getElementById('not-started')?.removeAttribute('hidden');
  // Without its server, a reload could end on the browser's own error page.
  const reloadIfServed = async (): Promise<unknown> => (await fetch('/')).ok && location.reload();
  setInterval(() => void reloadIfServed().catch(() => undefined), RETRY_AFTER_MS);
}

if (!isTooOld()) main().catch(showFailure);
