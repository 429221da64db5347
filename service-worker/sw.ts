// It holds the app and nothing else. People's data is in IndexedDB, by account, where signing out clears it.
import {
  addPlugins,
  cleanupOutdatedCaches,
  createHandlerBoundToURL,
  precacheAndRoute,
} from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { NetworkFirst, StaleWhileRevalidate } from 'workbox-strategies';
import { SHELL, SKIP_WAITING } from '@/protocol/builds';
import { PAYLOAD_FOLDER } from '@/protocol/payloads';

declare const self: ServiceWorkerGlobalScope;

/** Longer than this, and a start on a dead Wi-Fi would feel broken. */
const CONFIG_TIMEOUT_S = 2;
const CONFIG_CACHE = 'config';

/** False for a proxy's error, and for the page that a captive portal gives in place of any file. */
async function isOurs(url: string, response: Response): Promise<boolean> {
  if (!response.ok) return false;
  if (new URL(url, location.href).pathname === '/index.html')
    return (await response.clone().text()).includes(SHELL.buildTag);
  return !response.headers.get('Content-Type')?.includes('html');
}

/** Any other reply counts as a network failure: it is never stored, and what is stored is used instead. */
const onlyOurs = {
  async fetchDidSucceed({ request, response }: { request: Request; response: Response }): Promise<Response> {
    if (await isOurs(request.url, response)) return response;
    throw new TypeError(`Something other than the server answered for ${request.url}.`);
  },
};

async function storeConfig(): Promise<void> {
  const request = new Request(SHELL.config);
  const response = await onlyOurs.fetchDidSucceed({ request, response: await fetch(request) });
  await (await caches.open(CONFIG_CACHE)).put(request, response);
}

addPlugins([onlyOurs]);
precacheAndRoute(self.__WB_MANIFEST);
cleanupOutdatedCaches();

// The API, PocketBase's dashboard and files are never ours to answer.
// Nor is the join form, whose headers say which sites may embed it.
const denylist = [/^\/join(\?|$)/, /^\/api(\/|\?|$)/, /^\/_(\/|\?|$)/, /^[^?]*\.\w+(\?|$)/];
registerRoute(new NavigationRoute(createHandlerBoundToURL('/index.html'), { denylist }));

// Not precached: it can be edited on the server after the build.
registerRoute(
  ({ url, sameOrigin }) => sameOrigin && url.pathname === SHELL.config,
  new NetworkFirst({ cacheName: CONFIG_CACHE, networkTimeoutSeconds: CONFIG_TIMEOUT_S, plugins: [onlyOurs] }),
);

// The manual's screenshots are kept once seen, so that a wall or a tablet need not download them to install.
registerRoute(
  ({ url, sameOrigin }) => sameOrigin && url.pathname.startsWith(`${PAYLOAD_FOLDER}/docs/`),
  new StaleWhileRevalidate({ cacheName: 'manual-images', plugins: [onlyOurs] }),
);

interface Routing {
  addRoutes?(rules: object[]): Promise<void>;
}

self.addEventListener('install', (event) => {
  // Where the browser can, live traffic goes past this worker. A worker that is never idle holds up its successor.
  const rules = ['/api/*', '/builds/*'].map((urlPattern) => ({
    condition: { urlPattern, requestMode: 'cors' },
    source: 'network',
  }));
  void (event as Routing).addRoutes?.(rules);
  event.waitUntil(storeConfig());
});

// The first visit works offline too, without a reload in between.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

// A new version waits until a page says that what was typed there is stored.
self.addEventListener('message', (event) => {
  if ((event.data as { type?: string } | null)?.type === SKIP_WAITING) void self.skipWaiting();
});
