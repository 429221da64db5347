import type { App } from './pocketbase';

/** Where links in mail lead. The admin may have typed it with a slash at the end. */
export const publicAddress = (app: App): string => app.settings().meta.appURL.replace(/\/+$/, '');
