// A webpack loader. The server's engine is too slow to parse the table of cities, so it gets one that it can
// search as text: a line for each name of a place, largest first, and one for each country.
import { extractOf } from './citiesLoader.mjs';

const COUNTRIES = new Intl.DisplayNames('en', { type: 'region' });

/** @typedef {{ namesOf(name: string, country: string): string[], placeKey(name: string): string }} Options */

/** @this {{ resourcePath: string, getOptions(): Options }} */
export default function cityIndexLoader() {
  const { namesOf, placeKey } = this.getOptions();
  const lines = extractOf(this.resourcePath).flatMap(([name = '', state = '', country = '', ...figures]) => [
    `@${country}\t${placeKey(COUNTRIES.of(country) ?? '')}`,
    ...namesOf(name, country).map((one) => [placeKey(one), state, country, ...figures].join('\t')),
  ]);
  return `export default ${JSON.stringify(['', ...new Set(lines), ''].join('\n'))};`;
}
