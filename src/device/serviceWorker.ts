import { Observable } from 'rxjs';
import { SHELL, SKIP_WAITING } from '@/protocol/builds';

/** `need-refresh`: a newer version is stored and waits. `replaced`: it has taken over, and this page is old. */
export type WorkerNews = 'installing' | 'offline-ready' | 'need-refresh' | 'replaced' | 'unavailable';

/**
 * Registers the service worker and reports on it. Not workbox-window, which stops reporting after one update
 * that it did not start itself; a wall sees many.
 */
export const followServiceWorker = (): Observable<WorkerNews> =>
  new Observable((subscriber) => {
    // Browsers allow one only on HTTPS and localhost.
    if (!('serviceWorker' in navigator)) return subscriber.next('unavailable');
    const { serviceWorker } = navigator;
    let hadWorker = serviceWorker.controller !== null;
    subscriber.next(hadWorker ? 'offline-ready' : 'installing');
    serviceWorker.addEventListener('controllerchange', () => {
      subscriber.next(hadWorker ? 'replaced' : 'offline-ready');
      hadWorker = true;
    });

    function follow(registration: ServiceWorkerRegistration): void {
      const report = (): void => {
        if (registration.active) subscriber.next(registration.waiting ? 'need-refresh' : 'offline-ready');
      };
      const watchInstalling = (): void => {
        const { installing } = registration;
        installing?.addEventListener('statechange', () => installing.state === 'installed' && report());
      };
      registration.addEventListener('updatefound', watchInstalling);
      watchInstalling();
      report();
    }

    serviceWorker
      .register(SHELL.serviceWorker)
      .then(follow)
      .catch(() => hadWorker || subscriber.next('unavailable'));
  });

const registration = async (): Promise<ServiceWorkerRegistration | undefined> =>
  'serviceWorker' in navigator ? navigator.serviceWorker.getRegistration() : undefined;

/** Offline it fails, and the next check tries again. */
export const lookForUpdate = async (): Promise<unknown> =>
  (await registration())?.update().catch(() => undefined);

export const letUpdateTakeOver = async (): Promise<void> =>
  (await registration())?.waiting?.postMessage({ type: SKIP_WAITING });
