// These ask for the newest features that the pages use, never for a browser's name. `public/browser.js` has
// the test for a wall.

/** Enough for a page without the navigation, such as a client's. False in a TV's browser. */
export const canShowForms = (): boolean =>
  CSS.supports('color', 'color-mix(in srgb, red, red)') && CSS.supports('selector(:has(a))');

export const canShowDesk = (): boolean => canShowForms() && 'popover' in HTMLElement.prototype;

export const needsPolyfills = (): boolean => !('toSorted' in Array.prototype);

/** `public/browser.js` has found that it can show not even a wall, and says so. */
export const isTooOld = (): boolean => document.getElementById('too-old')?.hidden === false;

/** In words, as the build has written them into the page. */
export const deskBrowsers = (): string => document.getElementById('desk-browsers')?.textContent ?? '';
