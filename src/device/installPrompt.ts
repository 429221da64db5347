import { fromEvent, map, merge, type Observable } from 'rxjs';
import { askToKeepStorage } from './persistence';

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

let offer: InstallOffer | undefined;

/** Whether the browser is offering to install the app. Safari never does: there it is in the Share menu. */
export const installability = (): Observable<boolean> =>
  merge(fromEvent(window, 'beforeinstallprompt'), fromEvent(window, 'appinstalled')).pipe(
    map((event) => {
      // The offer is made from our own button, at a moment that the user chooses.
      event.preventDefault();
      offer = 'prompt' in event ? (event as InstallOffer) : undefined;
      return offer !== undefined;
    }),
  );

/** An offer can be used once. Chromium keeps the storage of an installed app, which it may have refused before. */
export async function install(): Promise<void> {
  await offer?.prompt();
  await askToKeepStorage();
}

export const isInstalled = (): boolean => matchMedia('(display-mode: standalone)').matches;
