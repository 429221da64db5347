import { zipSync } from 'fflate';
import { readPhotos } from '@/domain/imports/photos';
import { planOf } from './planning';

const [ADA, BEN] = ['ada000000000000', 'ben000000000000'];

const pool = (ada: string, ben = 'b') => ({
  known: [
    { id: ADA, ref: ada, name: 'Ada Sample' },
    { id: BEN, ref: ben, name: 'Ben Sample' },
  ],
});

describe.each(['.0', ',0', '.00'])('refs that were saved with %s', (end) => {
  test.each([
    ['profiles', 'ref;city\n101#;Bonn\n102#;Ulm'],
    ['customers', 'ref;granted\n101#;3\n102#;4'],
    ['swipes', 'from_ref;to_ref;decision\n101#;102#;like\n102;101#;pass'],
    ['matches', 'a_ref;b_ref\n101#;102#'],
    ['notes', 'ref;text\n101#;4.0\n102#;Called'],
  ] as const)('give the %s of the clean file', (kind, file) => {
    const [saved, clean] = [end, ''].map((one) =>
      planOf(kind, file.replaceAll('#', one), pool('101', '102')),
    );
    expect(saved).toEqual({ values: clean.values, warnings: [] });
    expect(JSON.stringify(saved.values)).toContain(ADA);
  });
});

test.each([
  ['all are whole or words', 'ref,name\n7.0,Kim\nA-8,Lou', ['7', 'A-8']],
  ['one has a fraction', 'ref,name\n1.0,Kim\n1.1,Lou\n1.10,Max', ['1.0', '1.1', '1.10']],
  ['both spellings occur', 'ref,name\n7,Kim\n7.0,Lou\n8.0,Max', ['7', '7.0', '8']],
  ['it may be a thousand', 'ref,name\n1.000,Kim', ['1.000']],
  ['the file is our export', 'matchdeckId,ref\nkim000000000000,7.0', ['7.0']],
])('the refs of new people, where %s', (_, file, refs) =>
  expect(planOf('profiles', file)).toMatchObject({ values: refs.map((ref) => ({ ref })), warnings: [] }),
);

test('someone whose ref is 101.0 keeps it, also beside 101', () => {
  expect(planOf('profiles', 'ref,city\n101.0,Bonn', pool('101.0', '101')).values).toMatchObject([
    { id: ADA, ref: '101.0' },
  ]);
  expect(planOf('swipes', 'from,to,decision\n101.0,101,like', pool('101.0', '101')).values).toMatchObject([
    { swiper: ADA, target: BEN },
  ]);
});

test.each([
  ['007', '7'],
  ['1.10', '1.1'],
  ['101.0', '101'],
  ['1000', '1,000'],
])('the ref %s, saved as %s, makes no silent duplicate', (stored, saved) => {
  const cause = [
    expect.stringContaining(`the ref "${stored}", which a spreadsheet takes for the same number`),
  ];
  const people = (name: string) => planOf('profiles', `ref;name\n${saved};${name}`, pool(stored));
  expect(people('Ada Sample')).toEqual({ values: [], warnings: cause });
  expect(people('')).toMatchObject({ values: [{ ref: saved }], warnings: cause });
  expect(people('Kim Other')).toMatchObject({ values: [{ ref: saved }], warnings: [] });
  expect(planOf('notes', `ref;text\n${saved};Called`, pool(stored))).toEqual({ values: [], warnings: cause });
});

test.each(['101.0.jpg', '101.0 (2).jpg', '101.0/1.jpg'])(
  'the photo %s is of 101, unless someone has 101.0',
  (name) => {
    const table = readPhotos(zipSync({ [name]: Uint8Array.of(0xff, 0xd8, 0xff, 0) }));
    expect(planOf('photos', table, pool('101')).values).toMatchObject([{ profile: ADA }]);
    expect(planOf('photos', table, pool('101', '101.0')).values).toMatchObject([{ profile: BEN }]);
  },
);

test('a ref that was rounded joins nobody', () =>
  expect(planOf('profiles', 'ref,name\n1.23457E+11,Kim\n1.23457E+11,Lou')).toEqual({
    values: [],
    warnings: expect.arrayContaining([expect.stringContaining('has rounded the ref')]),
  }));
