import { type ExpandedRow, SheetBuilder } from '@/domain/exports/sheets';
import type { AnyRow } from '@/domain/collections';
import { AFTER_EVERY_CITY, sortsBefore } from '@/domain/query';

const people = [
  { name: 'Unknown', sortCity: AFTER_EVERY_CITY, heightCm: 0, birthYear: 0 },
  { name: 'Low', sortCity: 'aachen', heightCm: 160, birthYear: 1960 },
  { name: 'High', sortCity: 'ulm', heightCm: 190, birthYear: 1990 },
].map((person) => ({ ...person, location: { lat: 0, lon: 0 }, seeking: [] }));

test.each(
  ['sortCity', 'heightCm', 'birthYear'].flatMap((field): [string, string[]][] => [
    [field, ['Low', 'High', 'Unknown']],
    [`-${field}`, ['High', 'Low', 'Unknown']],
  ]),
)('sorted by %s, an export and a live list put the unknown last', (key, names) => {
  const sheet = new SheetBuilder('profiles', [key]);
  sheet.add(people as unknown as ExpandedRow[]);
  const [headers, ...lines] = sheet.rows();
  expect(lines.map((line) => line[headers.indexOf('name')])).toEqual(names);

  const live = ([...people] as unknown as AnyRow[]).sort((a, b) => (sortsBefore(a, b, [key]) ? -1 : 1));
  expect(live.map(({ name }) => name)).toEqual(names);
});
