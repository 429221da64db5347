import { strToU8, zipSync } from 'fflate';
import writeXlsxFile from 'write-excel-file/universal';
import { openQuestions } from '@/domain/imports/columns';
import { readTable } from '@/domain/imports/file';
import { draftOf, planOf } from './planning';

function read(header: string, cells: string) {
  const { values, warnings } = planOf('profiles', `ref;${header}\np1;${cells}`);
  const { id, ref, ...fields } = values[0]!;
  return { fields, warnings };
}

describe('preferences', () => {
  test.each([
    ['Preferred age range', '35-45', 'age', { min: 35, max: 45, weight: 2 }],
    ['Age preference', 'between 35 and 45 years', 'age', { min: 35, max: 45 }],
    ['Wunschalter', 'bis 50 Jahre', 'age', { max: 50 }],
    ['Preferred age', '40+ (must)', 'age', { min: 40, weight: 'must' }],
    ['Preferred age', '30s to 40s', 'age', { min: 30, max: 49 }],
    ['Min age;Max age', '30;42', 'age', { min: 30, max: 42 }],
    ['Preferred height', `5'9" - 6'2"`, 'heightCm', { min: 175, max: 188 }],
    ['Preferred height', '5-9 to 6-2', 'heightCm', { min: 175, max: 188 }],
    ['Partner height', 'ideally 1,80 m or taller', 'heightCm', { min: 180, weight: 2 }],
    ['Min height', '180', 'heightCm', { min: 180 }],
    ['Max distance', 'within 50 miles', 'distanceKm', { max: 80 }],
    ['Max distance (mi)', '50', 'distanceKm', { max: 80 }],
    ['Umkreis', '30km', 'distanceKm', { max: 30 }],
    ['Partner smokes', 'No', 'smoking', { anyOf: ['no'], weight: 2 }],
    ['Smoking preference', 'Non-smoker only', 'smoking', { anyOf: ['no'], weight: 'must' }],
    ['Partner smokes', 'Dealbreaker', 'smoking', { anyOf: ['no'], weight: 'must' }],
    ['Would you date a smoker?', 'Socially', 'smoking', { anyOf: ['no', 'sometimes'] }],
    ['Partner wants kids', 'yes or maybe', 'wantsChildren', { anyOf: ['maybe', 'yes'] }],
    [
      'Partner religion',
      'Jewish or Greek Orthodox only',
      'religion',
      { anyOf: ['Jewish', 'Greek Orthodox'], weight: 'must' },
    ],
  ])('%s: %s', (header, cells, criterion, ask) =>
    expect(read(header, cells)).toEqual({
      fields: { asks: [{ criterion, weight: 2, ...ask }] },
      warnings: [],
    }),
  );

  test.each([
    ['Partner smokes', 'Yes'],
    ['Kids OK', 'ok'],
    ['Preferred age', 'Doesn’t matter'],
  ])('%s: %s asks for nothing', (header, cell) =>
    expect(read(header, cell)).toEqual({ fields: {}, warnings: [] }),
  );

  test.each([
    ['Preferred age', 'a bit older'],
    ['Preferred age', '45-35'],
    ['Preferred age', '40'],
    ['Partner religion', 'not Catholic'],
  ])('%s: %s keeps its words', (header, cell) =>
    expect(read(header, cell)).toEqual({
      fields: { custom: { [header]: cell } },
      warnings: [expect.stringMatching(/not as a preference/)],
    }),
  );

  test('a distance without a unit is asked about', () => {
    expect(openQuestions(draftOf('profiles', 'name,Max distance\nAda,50').columns)).toMatchObject([
      { question: { topic: 'distance', example: '50' } },
    ]);
  });
});

test.each([
  ['Email;E-mail 2 Address', ';b@example.com', { email: 'b@example.com' }],
  ['Email;Email 2', 'a@example.com;A@example.com', { email: 'a@example.com' }],
  [
    'Email;Work email',
    'a@example.com;b@example.com',
    { email: 'a@example.com', custom: { 'Work email': 'b@example.com' } },
  ],
  ['Phone;Mobile', 'ask her;0151 23456701', { phone: '+4915123456701', custom: { Phone: 'ask her' } }],
  ['Notes;Comments', 'Called;Wrote', { notes: ['Called', 'Wrote'] }],
  ['Nombre;Apellidos', 'Inés;García López', { name: 'Inés García López', givenName: 'Inés' }],
  ['First name', 'Ada Sample', { name: 'Ada Sample' }],
  ['cardName;summary', 'Ada;Sails', { cardName: 'Ada', summary: 'Sails' }],
  ['Summary;Card name', 'Budget 8k;A B', { custom: { Summary: 'Budget 8k', 'Card name': 'A B' } }],
])('%s: %s', (header, cells, fields) => expect(read(header, cells)).toEqual({ fields, warnings: [] }));

test('vCards of every version give the same person', () => {
  const card = (...lines: string[]) => ['BEGIN:VCARD', ...lines, 'END:VCARD', ''].join('\r\n');
  const versions = [
    card(
      'VERSION:2.1',
      'N;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:M=C3=BC=',
      'ller;Vera;;;',
      'TEL;CELL;PREF:0151 23456701',
      'BDAY:19870506',
      'NOTE;ENCODING=QUOTED-PRINTABLE:Sails, skis=0D=0A100%',
      'PHOTO;ENCODING=BASE64;JPEG:/9j/',
      ' 4AAQ',
      '',
    ),
    card(
      'VERSION:3.0  ',
      'N:Müller;Vera;;Dr.;',
      'FN:Dr. Vera Müller',
      'item1.TEL;type=CELL:+49 151 23456701',
      'BDAY:1987-05-06',
      'NOTE:Sails\\, sk',
      ' is\\n100%',
    ),
    card(
      'VERSION:4.0',
      'N:Müller;Vera;;;',
      'TEL;VALUE=uri:tel:+49-151-23456701',
      'BDAY:19870506',
      'NOTE:Sails\\, skis\\n100%',
    ),
  ];
  const vera = { name: 'Vera Müller', givenName: 'Vera', phone: '+4915123456701', birthDate: '1987-05-06' };
  for (const text of versions)
    expect(planOf('profiles', text + card('VERSION:4.0', 'FN:Otto Sample', 'BDAY:--0506'))).toEqual({
      values: [
        { id: expect.any(String), ...vera, notes: ['Sails, skis\n100%'] },
        { id: expect.any(String), name: 'Otto Sample' },
      ],
      warnings: [],
    });
  expect(() => planOf('profiles', `${versions[2]}BEGIN:VCARD\nFN:Cut`)).toThrow(/card on line 8 is damaged/);
});

test('every sheet with the same header is read, and Women and Men give the gender', async () => {
  const file = await writeXlsxFile([
    {
      sheet: 'Women',
      data: [
        ['Name', 'Age'],
        ['Ada Sample', 30],
      ],
    },
    {
      sheet: 'Prices',
      data: [
        ['Name', 'Price'],
        ['Gold', 5],
      ],
    },
    { sheet: 'Men', data: [['Our men'], ['AGE', 'Name'], [40, 'Ben Sample'], [17, 'Kid Sample']] },
  ]).toBlob();
  expect(
    planOf('profiles', await readTable('profiles', new Uint8Array(await file.arrayBuffer()))),
  ).toMatchObject({
    values: [
      { name: 'Ada Sample', gender: 'woman', birthYear: 1997 },
      { name: 'Ben Sample', gender: 'man', birthYear: 1987 },
    ],
    warnings: [
      'Line 1 of "Women": read only the sheets "Women" and "Men", and not "Prices".',
      'Line 4 of "Men": skipped. Nobody under 18 can be stored.',
    ],
  });
});

const known = [
  { id: 'zoe000000000000', ref: 'p1', name: 'Zoé Sample', email: 'home@example.com' },
  { id: 'ben000000000000', ref: '2', name: 'Ben Sample', email: 'home@example.com' },
  { id: 'cy0000000000000', ref: 'p1-2', email: 'cy.s@example.com' },
];

test('a note finds its person by a name beside a shared email', () => {
  const csv = 'Email,Name,Note\nhome@example.com,Ben,Called\nhome@example.com,,Called\n,Ben Sample,Called';
  expect(planOf('notes', csv, { known })).toEqual({
    values: [{ profile: known[1]!.id, text: 'Called' }],
    warnings: [/Several profiles/, /repeats line 2/].map((text) => expect.stringMatching(text)),
  });
});

test.each([
  ['p1.jpg', 'zoe'],
  ['photos/p1 (2).JPG', 'zoe'],
  ['p1-2.jpg', 'cy'],
  ['zoe_sample_3.jpeg', 'zoe'],
  ['Zoé Sample/2.jpg', 'zoe'],
  ['Cy.S@example.com.jpg', 'cy'],
  ['home@example.com.jpg', undefined],
  ['IMG_0002.jpg', undefined],
])('the photo %s is of %s', async (name, owner) => {
  const jpeg = Uint8Array.of(0xff, 0xd8, 0xff, 0);
  const zip = zipSync({ [name]: jpeg, '__MACOSX/._p1.jpg': jpeg, 'p1.heic': strToU8('not a JPEG') });
  const { values, warnings } = planOf('photos', await readTable('photos', zip), { known });
  expect(values.map(({ profile }) => String(profile).replace(/0+$/, ''))).toEqual(owner ? [owner] : []);
  expect(warnings).toHaveLength(owner ? 1 : 2);
});
