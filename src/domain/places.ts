// What is known about the names of places, apart from the large table of them.
import type { Profile } from './profile';
import { fold } from './text';

export const NOWHERE: Profile['location'] = { lat: 0, lon: 0 };

export const isSomewhere = ({ lat, lon }: Profile['location']): boolean => lat !== 0 || lon !== 0;

/** The data has one name a place, now the English and now the local one. */
const OTHER_NAMES: Record<string, string[]> = {
  'Munich, DE': ['München'],
  'Frankfurt am Main, DE': ['Frankfurt'],
  'Köln, DE': ['Cologne'],
  'Nürnberg, DE': ['Nuremberg'],
  'Hannover, DE': ['Hanover'],
  'Braunschweig, DE': ['Brunswick'],
  'Vienna, AT': ['Wien'],
  'Genève, CH': ['Geneva', 'Genf'],
  'Luzern, CH': ['Lucerne'],
  'Brussels, BE': ['Bruxelles', 'Brussel', 'Brüssel'],
  'Antwerpen, BE': ['Anvers'],
  'Gent, BE': ['Ghent'],
  'Brugge, BE': ['Bruges'],
  'The Hague, NL': ['Den Haag'],
  'Copenhagen, DK': ['København', 'Kopenhagen'],
  'Göteborg, SE': ['Gothenburg'],
  'Rome, IT': ['Roma'],
  'Milan, IT': ['Milano', 'Mailand'],
  'Naples, IT': ['Napoli', 'Neapel'],
  'Turin, IT': ['Torino'],
  'Genoa, IT': ['Genova'],
  'Florence, IT': ['Firenze', 'Florenz'],
  'Venice, IT': ['Venezia', 'Venedig'],
  'Sevilla, ES': ['Seville'],
  'Lisbon, PT': ['Lisboa', 'Lissabon'],
  'Warsaw, PL': ['Warszawa', 'Warschau'],
  'Kraków, PL': ['Cracow', 'Krakau'],
  'Prague, CZ': ['Praha'],
  'Athens, GR': ['Athína'],
  'Bucharest, RO': ['București'],
  'Belgrade, RS': ['Beograd'],
  'Kyiv, UA': ['Kiev'],
  'Moscow, RU': ['Moskva', 'Moskau'],
  'Saint Petersburg, RU': ['St Petersburg', 'Sankt Peterburg'],
  'New York City, US': ['New York'],
  'Mexico City, MX': ['Ciudad de México'],
  'Beijing, CN': ['Peking'],
  'Mumbai, IN': ['Bombay'],
  'Bengaluru, IN': ['Bangalore'],
  'Kolkata, IN': ['Calcutta'],
  'Chennai, IN': ['Madras'],
  'Ho Chi Minh City, VN': ['Saigon'],
};

export const namesOf = (name: string, country: string): string[] => [
  name,
  ...(OTHER_NAMES[`${name}, ${country}`] ?? []),
];

const NOT_IN_A_KEY = /[^a-z0-9]/g;

/** The same for `St. Pölten` and `st polten`. */
export const placeKey = (name: string): string => fold(name).replace(NOT_IN_A_KEY, '');

/** A place this many times the size of its largest namesake is the one that people mean. */
const FAR_LARGER = 10;

/** `namesakes` has the largest first. */
export function surelyMeant<Place extends { country: string; population: number }>(
  namesakes: readonly Place[],
  homeCountry: string,
): Place | undefined {
  const atHome = namesakes.filter(({ country }) => country === homeCountry);
  const [largest, next] = atHome.length > 0 ? atHome : namesakes;
  return largest && largest.population >= FAR_LARGER * (next?.population ?? 0) ? largest : undefined;
}
