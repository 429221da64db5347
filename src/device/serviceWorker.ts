import { Observable } from 'rxjs';
import { SHELL, SKIP_WAITING } from '@/protocol/builds';

/** `need-refresh`: a newer version is stored and waits. `replaced`: it has taken over, and this page is old. */
export type WorkerNews =
  'installing' | 'offline-ready' | 'need-refresh' | 'replaced' | 'interrupted' | 'unavailable';

const RETRY_MS = { first: 2000, longest: 60_000 };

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

    let retryMs = RETRY_MS.first;
    /** A browser gives up an installation at the first file that fails. The files that it has are kept. */
    function tryAgain(attempt: () => unknown): void {
      setTimeout(attempt, retryMs);
      retryMs = Math.min(retryMs * 2, RETRY_MS.longest);
    }

    function installFailed({ active }: ServiceWorkerRegistration): void {
      if (!active) subscriber.next('interrupted');
      tryAgain(active ? lookForUpdate : register);
    }

    function follow(registration: ServiceWorkerRegistration): void {
      const report = (): void => {
        if (registration.active) subscriber.next(registration.waiting ? 'need-refresh' : 'offline-ready');
      };
      const watchInstalling = (): void => {
        const { installing } = registration;
        if (!installing) return;
        installing.onstatechange = () => {
          installing.onstatechange = null;
          if (installing.state === 'redundant') installFailed(registration);
          else report();
        };
      };
      registration.onupdatefound = watchInstalling;
      watchInstalling();
      report();
    }

    function register(): void {
      serviceWorker
        .register(SHELL.serviceWorker)
        .then(follow)
        .catch(() => {
          // A browser that forbids workers and a captive portal's page give the same error.
          if (!hadWorker) subscriber.next('unavailable');
          tryAgain(register);
        });
    }

    register();
  });

const registration = async (): Promise<ServiceWorkerRegistration | undefined> =>
  'serviceWorker' in navigator ? navigator.serviceWorker.getRegistration() : undefined;

/** Offline it fails, and the next check tries again. */
export const lookForUpdate = async (): Promise<unknown> =>
  (await registration())?.update().catch(() => undefined);

export const letUpdateTakeOver = async (): Promise<void> =>
  (await registration())?.waiting?.postMessage({ type: SKIP_WAITING });
