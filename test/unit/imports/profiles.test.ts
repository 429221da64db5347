import fc from 'fast-check';
import Papa from 'papaparse';
import { openQuestions } from '@/domain/imports/columns';
import type { KnownPerson } from '@/domain/imports/identity';
import { draftOf, planOf } from './planning';

function plan(csv: string, known: KnownPerson[] = []) {
  const { values, warnings } = planOf('profiles', csv, { known });
  return {
    ids: values.map(({ id }) => id),
    people: values.map(({ id, ...person }) => person),
    warnings,
  };
}

describe('reading a file', () => {
  const ADA = { name: 'Ada Sample', gender: 'woman', birthDate: '1990-02-03' };

  test.each([
    ['commas', 'name,gender,birthDate\nAda Sample,woman,1990-02-03\n'],
    ['semicolons and CRLF', 'name;gender;birthDate\r\nAda Sample;woman;1990-02-03\r\n'],
    ['tabs', 'name\tgender\tbirthDate\nAda Sample\twoman\t1990-02-03'],
    ['mixed line ends', 'name,gender,birthDate\r\n\nAda Sample,woman,1990-02-03\r'],
    ['letter case and spaces', ' NAME , Gender,Birth date\n Ada Sample ,WOMAN, 1990-02-03'],
    ['empty rows', '\n\nname;gender;birth_date\n\n;;\nAda Sample;woman;1990-02-03\n\n\n'],
    ['a title', 'Members, March\nName;Sex;DOB\nAda Sample;F;3 Feb 1990'],
    ['a separator line', 'sep=|\nname|gender|birthDate\nAda Sample|woman|1990-02-03'],
    ['padded quotes', 'name, gender, birthDate\n"Ada Sample" , "woman", "February 3rd, 1990"'],
    ['German', 'Vorname;Name;Geschlecht;Geburtsdatum\nAda;Sample;weiblich;3.2.90'],
    ['French', 'Prénom;Nom;Sexe;Quelle est votre date de naissance ?\nAda;Sample;Femme;3 février 1990'],
    [
      'Spanish',
      'Nombre,Apellidos,Género,¿Cuál es tu fecha de nacimiento?\nAda,Sample,Mujer,3 de febrero de 1990',
    ],
    [
      'a form',
      'Timestamp,1. What’s your name? *,I am a,Birthday (DD/MM/YYYY),Age\n1/1/2027,Ada Sample,Woman,03/02/1990,NA',
    ],
    ['a question in two branches', 'Name,Gender,Gender,Birthday\nAda Sample,,woman,32907'],
  ])('%s', (_, csv) => expect(plan(csv)).toMatchObject({ people: [ADA], warnings: [] }));

  test('lists, ages, places and unknown columns', () => {
    const csv =
      'ref,age,seeking,interests,lat,lon,Star sign,city\np1,30,Woman; man,"cello, jazz;tv",52.5,13.4,Leo,';
    expect(plan(csv).people).toEqual([
      {
        ref: 'p1',
        birthYear: 1997,
        seeking: ['woman', 'man'],
        interests: ['cello', 'jazz', 'tv'],
        location: { lat: 52.5, lon: 13.4 },
        custom: { 'Star sign': 'Leo' },
      },
    ]);
  });

  test('a repeated or missing header loses no cell', () => {
    expect(plan('name,name,\nAda,Lovelace,x').people).toEqual([
      { name: 'Ada', custom: { 'name (column 2)': 'Lovelace', '(column 3)': 'x' } },
    ]);
  });

  test('warnings count lines as an editor does', () => {
    const { warnings } = plan('name,bio,age\n\nAda,"two\nlines",30\nKid,,17');
    expect(warnings).toEqual(['Line 5: skipped. Nobody under 18 can be stored.']);
  });

  test.each([
    ['', /empty/],
    ['who,where\nAda,Bonn', /needs a header with a column for name/],
    ['name,bio\nAda,"never closed\nBen,x', /line 2 is not closed/],
  ])('refuses %j whole', (csv, message) => expect(() => plan(csv)).toThrow(message));

  test('any text survives quoting, and every row is accounted for', () => {
    const cell = fc.string({ unit: fc.constantFrom('a', 'é', ' ', ',', '"', '\n', ';') });
    const property = fc.property(fc.array(cell, { minLength: 1 }), (bios) => {
      const csv = Papa.unparse([['ref', 'city', 'bio'], ...bios.map((bio, n) => [`p${n}`, 'Bonn', bio])]);
      expect(plan(csv).people.map(({ bio = '' }) => bio)).toEqual(bios.map((bio) => bio.trim()));
    });
    fc.assert(property, { seed: 2 });
  });
});

describe('what a column decides', () => {
  const column = (header: string, cells: string[]) =>
    Papa.unparse([['ref', header], ...cells.map((cell, n) => [`p${n}`, cell])]);

  test.each([
    ['birthDate', ['04/03/1985', '12/31/1979'], ['1985-04-03', '1979-12-31']],
    ['birthDate', ['04/03/1985', '31/12/1979'], ['1985-03-04', '1979-12-31']],
    ['heightCm', ['66', '71', '1.80 m'], [168, 180, 180]],
    ['heightCm', ['1680', '1,80', '175', '70'], [168, 180, 175, undefined]],
    ['gender', ['H', 'M'], ['man', 'woman']],
    ['gender', ['F', 'M'], ['woman', 'man']],
    ['interests', ['AC/DC', 'tv | jazz'], [['AC/DC'], ['tv', 'jazz']]],
    ['interests', ['tv/jazz'], [['tv', 'jazz']]],
  ])('%s %j', (field, cells, expected) => {
    expect(plan(column(field.replace('Cm', ''), cells)).people.map((person) => person[field])).toEqual(
      expected,
    );
  });

  test.each([
    ['Birthday', ['04/03/1985', '01/01/1990'], '04/03/1985'],
    ['Birthday', ['13/03/1985', '03/13/1985', '04/03/1985'], '04/03/1985'],
    ['Height', ['5.11', '6'], '5.11'],
    ['Height', ['170', '70'], '170'],
    ['Sexo', ['M'], 'M'],
  ])('%s %j is asked about', (header, cells, example) => {
    expect(openQuestions(draftOf('profiles', column(header, cells)).columns)).toMatchObject([
      { title: header, question: { example } },
    ]);
  });

  test('one column for each option', () => {
    expect(plan('Name,Women,Men,Hobbies [Cello],Hobbies [Golf]\nAda,Women,Men,Yes,No').people).toEqual([
      { name: 'Ada', seeking: ['woman', 'man'], interests: ['Cello'] },
    ]);
  });

  test('an address book keeps its further contacts, and loses its own labels', () => {
    const csv =
      'First Name,Labels,E-mail 1 - Label,E-mail 1 - Value\nAda,VIP ::: * myContacts,Home,a@example.com ::: b@example.com';
    expect(plan(csv).people).toEqual([
      {
        name: 'Ada',
        givenName: 'Ada',
        tags: ['VIP'],
        email: 'a@example.com',
        custom: { 'E-mail 1 - Value (more)': 'b@example.com' },
      },
    ]);
  });

  test('a question about someone else is not about the person', () => {
    expect(plan("Name,Partner's age,Age (partner)\nAda,17,16").people).toEqual([
      { name: 'Ada', custom: { "Partner's age": '17', 'Age (partner)': '16' } },
    ]);
  });
});

describe('bad input', () => {
  test.each([
    ['email', 'nobody'],
    ['gender', 'unsure'],
    ['birthDate', '1990-02-30'],
    ['birthDate', '2090-01-01'],
    ['birthDate', '1850-01-01'],
    ['age', 'thirty'],
    ['heightCm', '>9000'],
    ['lat', '52.5'],
    ['__proto__', 'x'],
  ])('%s %s costs the cell and keeps the person', (column, cell) => {
    expect(plan(`name,${column}\nAda,${cell}`)).toEqual({
      ids: [expect.any(String)],
      people: [{ name: 'Ada' }],
      warnings: [expect.stringMatching(/^Line 2: left out /)],
    });
  });

  test.each([
    ['Kid,2009-03-10', /under 18/],
    [',1990-01-01', /needs a name/],
    ['Sample, Ada,1990-01-01', /more cells than the header/],
    ['name,birthDate', /repeats the header/],
    ['Total,', /row of totals/],
  ])('the row %j is skipped', (row, reason) => {
    const { people, warnings } = plan(`name,birthDate\n${row}\nAdult,2009-03-09`);
    expect(people).toEqual([{ name: 'Adult', birthDate: '2009-03-09' }]);
    expect(warnings).toEqual([expect.stringMatching(reason)]);
  });
});

describe('finding people again', () => {
  const ADA = { id: 'ada000000000000', ref: 'p1', email: 'ada@example.com', phone: '+49 30 23125001' };

  test.each([
    ['p1,new@example.com,', true],
    [',ADA@example.com,', true],
    [',,0049 (30) 231-25001', true],
    [',,030 23125001', true],
    ['p2,ada@example.com,', false],
    [',partner@example.com,+493023125001', false],
  ])('%s is Ada: %s', (row, isAda) => {
    expect(plan(`ref,email,phone\n${row}`, [ADA]).ids[0] === ADA.id).toBe(isAda);
  });

  test('text in place of a phone number joins nobody', () => {
    expect(new Set(plan('name,phone\nAda,none\nBen,none').ids).size).toBe(2);
  });

  test('a row with only a name has the same id in any column order', () => {
    const { ids } = plan('name,city\nAda,Bonn\nAda,Kiel');
    expect(ids).toEqual([expect.stringMatching(/^[a-z0-9]{15}$/), expect.not.stringContaining(ids[0]!)]);
    expect(plan('City,Name\nBonn,Ada\nKiel,Ada').ids).toEqual(ids);
  });

  test('two rows of one person become one', () => {
    expect(plan('ref,city,a,b\np1,Bonn,1,\np1,Kiel,,2')).toMatchObject({
      people: [{ ref: 'p1', city: 'Kiel', custom: { a: '1', b: '2' } }],
      warnings: ['Line 3: merged into line 2, which is the same person.'],
    });
  });
});
