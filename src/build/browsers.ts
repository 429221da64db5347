// The browserslist of package.json, in the forms that the build, the page and the lint need.
import browserslist from 'browserslist';

/** Browserslist's name for each browser, with the one that people, esbuild and MDN's data use. */
const NAMES = {
  chrome: { label: 'Chrome', esbuild: 'chrome', mdn: 'chrome' },
  edge: { label: 'Edge', esbuild: 'edge', mdn: 'edge' },
  firefox: { label: 'Firefox', esbuild: 'firefox', mdn: 'firefox' },
  safari: { label: 'Safari', esbuild: 'safari', mdn: 'safari' },
  ios_saf: { label: 'iOS', esbuild: 'ios', mdn: 'safari_ios' },
} as const;

export type Browser = (typeof NAMES)[keyof typeof NAMES] & { version: number };

const releasesFor = (env: 'wall' | 'desk'): string[] => browserslist(undefined, { env, path: __dirname });

export const DESK_RELEASES = releasesFor('desk');

/** A wall runs in a desk's browser too. */
export const WALL_RELEASES = [...new Set([...releasesFor('wall'), ...DESK_RELEASES])];

/** The oldest release of each browser. */
export function oldestOf(releases: readonly string[]): Browser[] {
  const parsed = releases.map((release) => release.split(' '));
  const unknown = parsed.find(([name = '']) => !(name in NAMES));
  if (unknown) throw new Error(`Add ${unknown[0]} to the names in src/build/browsers.ts.`);
  return Object.entries(NAMES).flatMap(([key, names]) => {
    const versions = parsed.filter(([name]) => name === key).map(([, version = '']) => parseFloat(version));
    return versions.length > 0 ? [{ ...names, version: Math.min(...versions) }] : [];
  });
}

function inWords(env: 'wall' | 'desk'): string {
  const names = oldestOf(releasesFor(env)).map(({ label, version }) => `${label} ${version}`);
  return `${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(names)}, or newer`;
}

export const BROWSERS_IN_WORDS = { wall: inWords('wall'), desk: inWords('desk') };

export const SYNTAX_TARGETS = oldestOf(WALL_RELEASES).map(({ esbuild, version }) => `${esbuild}${version}`);
