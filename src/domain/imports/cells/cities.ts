import type { Place } from '@/domain/cityTable';
import { surelyMeant } from '@/domain/places';
import { type Reader, spelling } from './words';

const COUNTRIES = new Intl.DisplayNames('en', { type: 'region' });

const liesIn = ({ state, country }: Place, region: string): boolean =>
  [state, country, COUNTRIES.of(country) ?? ''].some((name) => spelling(name) === region);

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
