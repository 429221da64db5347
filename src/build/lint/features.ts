import { createRequire } from 'node:module';
import type { CompatData, CompatStatement, Identifier } from '@mdn/browser-compat-data' with {
  'resolution-mode': 'require',
};
import type { Browser } from '@/build/browsers';

const MDN = createRequire(__filename)('@mdn/browser-compat-data') as CompatData;

/** A feature by its path in MDN's compatibility data, such as `css.selectors.has`, and where a file uses it. */
export interface Use {
  feature: string;
  line: number;
}

/** The code tests for these first, or the page is as good without them. */
const OPTIONAL = [
  /^api\.(Navigator\.wakeLock|WakeLock)/,
  /^api\.\w+\.(exitFullscreen|fullscreen\w+|requestFullscreen)$/,
  /^api\.Navigator\.connection$/,
  /\.imageSmoothingQuality$/,
  /^api\.AbortSignal\.reason$/,
  /^css\.\w+\.-(webkit|moz)-/,
  /^css\.properties\.(field-sizing|scrollbar-\w+|text-wrap|cursor|overflow-anchor)\b/,
  /^css\.selectors\.(fullscreen|selection)$/,
  // src/app/polyfills.ts
  /^api\.AbortSignal\.timeout_static$/,
];

export const compatOf = (feature: string): CompatStatement | undefined =>
  feature.split('.').reduce<Identifier | undefined>((node, key) => node?.[key], MDN as unknown as Identifier)
    ?.__compat;

/** A prefix will do in CSS, where the build adds it. */
function supports(browser: Browser, feature: string): boolean {
  const statements = compatOf(feature)?.support[browser.mdn];
  return (
    !statements ||
    [statements]
      .flat()
      .some(({ version_added: added, version_removed: removed, flags, prefix, alternative_name: alias }) => {
        const since = added === false ? Infinity : parseFloat(added.replace('≤', ''));
        const until = removed ? parseFloat(removed) : Infinity;
        const isAsWritten = !alias && (!prefix || feature.startsWith('css.'));
        return !flags && isAsWritten && since <= browser.version && browser.version < until;
      })
  );
}

export const browsersLacking = (feature: string, browsers: readonly Browser[]): Browser[] =>
  OPTIONAL.some((pattern) => pattern.test(feature))
    ? []
    : browsers.filter((browser) => !supports(browser, feature));
