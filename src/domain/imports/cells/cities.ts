import type { Place } from '@/domain/cityTable';
import { type Reader, spelling } from './words';

/** A place this many times the size of its largest namesake is the one that people mean. */
const FAR_LARGER = 10;

const COUNTRIES = new Intl.DisplayNames('en', { type: 'region' });

const liesIn = ({ state, country }: Place, region: string): boolean =>
  [state, country, COUNTRIES.of(country) ?? ''].some((name) => spelling(name) === region);

function surelyMeant(namesakes: readonly Place[], homeCountry: string): Place | undefined {
  const atHome = namesakes.filter(({ country }) => country === homeCountry);
  const [largest, next] = atHome.length > 0 ? atHome : namesakes;
  return largest && largest.population >= FAR_LARGER * (next?.population ?? 0) ? largest : undefined;
}

/** Reads `Köln`, `Portland, OR` or `Paris, France`, each text once. `places` has the largest first. */
export function cityReader(places: readonly Place[], homeCountry: string): Reader<Place> {
  const byName = new Map<string, Place[]>();
  for (const place of places)
    for (const name of new Set(place.spellings.map(spelling)))
      byName.set(name, [...(byName.get(name) ?? []), place]);

  function read(text: string): Place | undefined {
    const [name = '', ...regions] = text.split(',').map(spelling).filter(Boolean);
    const namesakes =
      byName.get(spelling(text)) ??
      byName.get(name)?.filter((place) => regions.every((region) => liesIn(place, region)));
    return surelyMeant(namesakes ?? [], homeCountry);
  }

  const known = new Map<string, Place | undefined>();
  return (text) => (known.has(text) ? known : known.set(text, read(text))).get(text);
}
