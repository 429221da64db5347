import { planOf } from './planning';

const [ADA, BEN] = ['ada000000000000', 'ben000000000000'];
const KNOWN = [
  { id: ADA, ref: 'a', name: 'ada muller' },
  { id: BEN, ref: 'b', name: 'ben sample' },
  ...['kim100000000000', 'kim200000000000'].map((id) => ({ id, name: 'kim lee' })),
];

function plan(rows: string, header = 'from_ref,to_ref,decision,at') {
  const { values, warnings } = planOf('swipes', `${header}\n${rows}`, { known: KNOWN });
  return { swipes: values, warnings };
}

test.each([
  ['2026-07-01T19:00:00Z', '2026-07-01 19:00:00.000Z'],
  ['2026-07-01T19:00:00-04:00', '2026-07-01 23:00:00.000Z'],
  ['2026-07-01 19:00', '2026-07-01 17:00:00.000Z'],
  ['2026/07/01 9:15:02 PM GMT+1', '2026-07-01 20:15:02.000Z'],
  ['"Jul 1, 2026 12:30 AM"', '2026-06-30 22:30:00.000Z'],
  ['2026-01-15', '2026-01-14 23:00:00.000Z'],
])('%s in a Berlin agency is %s', (cell, at) => {
  expect(plan(`a,b,LIKE,${cell}`)).toEqual({
    swipes: [{ swiper: ADA, target: BEN, decision: 'like', at, source: 'import' }],
    warnings: [],
  });
});

test.each([
  ['a,nobody,like,', /to_ref "nobody": No profile has this ref/],
  ['a,Kim Lee,like,', /Several profiles have it/],
  ['a,a,like,', /Nobody can swipe on themself/],
  ['a,b,maybe,', /Must be like or pass/],
  ['a,,like,', /needs from_ref, to_ref and decision/],
  ['a,b,like,last week', /at "last week"/],
  ['a,b,like,2030-01-01', /future/],
])('%s is skipped', (row, reason) => {
  expect(plan(row)).toEqual({ swipes: [], warnings: [expect.stringMatching(reason)] });
});

test('the latest answer of a pair wins, wherever it stands', () => {
  expect(plan('a,b,pass,2026-02-01\na,b,like,2026-01-01')).toMatchObject({
    swipes: [{ decision: 'pass' }],
    warnings: ['Line 3: skipped. Line 2 is a later answer for the same pair.'],
  });
});

test('a column that swipes cannot hold is reported once', () => {
  const { swipes, warnings } = plan('a,b,like,1\nb,a,like,1', 'from_ref,to_ref,decision,table');
  expect(swipes).toHaveLength(2);
  expect(warnings).toEqual(['Line 1: left out "table": Swipes have no such field.']);
});

test('a file without the three columns is refused', () => {
  expect(() => plan('a,b,like', 'who,whom,decision')).toThrow(/from_ref, to_ref and decision/);
});

test('a sheet of past introductions names people by name, in its own words', () => {
  const csv = 'Client,Match,Date introduced,Outcome\nADA  MÜLLER,Ben Sample,12 Jan 2026,No chemistry';
  expect(planOf('matches', csv, { known: KNOWN })).toEqual({
    values: [{ profileA: ADA, profileB: BEN, introducedAt: '2026-01-11 23:00:00.000Z', stage: 'ended' }],
    warnings: [],
  });
});
