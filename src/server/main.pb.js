/* global __hooks */
// eslint-disable-next-line @typescript-eslint/no-require-imports -- PocketBase's loader is CommonJS
require(`${__hooks}/matchdeck.js`).register();
