import { type Place, PLACES } from '@/domain/cityTable';
import { fold } from '@/domain/text';

export interface City extends Pick<Place, 'name' | 'location'> {
  /** Such as `VA, United States`. */
  region: string;
}

const COUNTRIES = new Intl.DisplayNames('en', { type: 'region' });
const SHOWN = 8;

/** The largest places with a name that begins with `text`, those in the agency's own country first. */
export function citiesLike(text: string, homeCountry: string): City[] {
  const start = fold(text.trim());
  const found = start
    ? PLACES.filter(({ spellings }) => spellings.some((name) => name.startsWith(start)))
    : [];
  const atHome = found.filter(({ country }) => country === homeCountry).slice(0, SHOWN - 2);
  return [...new Set([...atHome, ...found])].slice(0, SHOWN).map(({ name, state, country, location }) => ({
    name,
    region: [state, COUNTRIES.of(country)].filter(Boolean).join(', '),
    location,
  }));
}
