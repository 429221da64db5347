// Spreadsheets name a city and no coordinates, without which no distance can be checked.
import type { Place } from '@/domain/cityTable';
import type { Id } from '@/domain/ids';
import { NOWHERE } from '@/domain/places';
import type { Profile } from '@/domain/profile';
import { listOf } from '@/domain/text';
import { cityReader } from './cells/cities';
import { spelling } from './cells/words';
import type { Column } from './columns';
import type { KnownPerson } from './identity';
import type { Plan } from './plan';
import type { ServerSetting } from './requests';
import { quote, type Table } from './table';

const CITIES_NAMED = 50;

/** In our own export, empty coordinates are what was stored. */
export function wantsLocations({ columns }: { columns: readonly Column[] }): boolean {
  const has = (field: string): boolean => columns.some(({ target }) => target === field);
  return has('city') && !(has('matchdeckId') && has('lat'));
}

function describeUnplaced(cities: readonly string[]): string {
  const rest = cities.length > CITIES_NAMED ? [`${cities.length - CITIES_NAMED} more`] : [];
  const named = listOf([...cities.slice(0, CITIES_NAMED).map(quote), ...rest], 'and');
  return `found no location for ${named}: Each is unknown, or the name of several places. Add a state or country after a comma, or choose the city on the profile.`;
}

/** Gives each entry that has a city and no coordinates those of the city. */
export function withLocations(
  plan: Plan,
  { table, setting }: { table: Table; setting: ServerSetting },
  known: readonly KnownPerson[],
  places: readonly Place[],
): Plan {
  const readCity = cityReader(places, setting.phoneRegion);
  const locatedIn = new Map(known.map(({ id, locatedIn }) => [id, locatedIn]));
  const unplaced = new Map<string, string>();
  const entries = plan.entries.map((entry) => {
    const { id, city, location } = entry.values as Partial<Profile> & { id: Id };
    if (!city || location) return entry;
    const [place, earlier] = [readCity(city), locatedIn.get(id)];
    const isLocated = typeof earlier === 'string';
    const stays =
      isLocated &&
      (!earlier || spelling(earlier) === spelling(city) || (place && place === readCity(earlier)));
    if (stays) return entry;
    if (!place) unplaced.set(spelling(city), city);
    // Someone who has moved is no longer at their old coordinates, even if the new ones are unknown.
    return place || isLocated
      ? { ...entry, values: { ...entry.values, location: place?.location ?? NOWHERE } }
      : entry;
  });
  if (unplaced.size === 0) return { ...plan, entries };
  const warning = { line: table.header.line, text: describeUnplaced([...unplaced.values()]) };
  return { ...plan, entries, warnings: [warning, ...plan.warnings] };
}
