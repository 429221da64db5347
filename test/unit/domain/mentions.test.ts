import { redactor } from '@/domain/privacy/mentions';
import { isCopyOf } from '@/domain/privacy/samePerson';

const SPARED = [{ name: 'Maria Garcia Lopez' }, { name: 'Kim Lee', phone: '030 7654321' }];

test.each([
  [{ name: 'Jon Berg' }, 'Met JON  berg, or Berg Jon.', 'Met X, or X.'],
  [{ name: 'Jon Berg' }, 'Jon Berger, Anna Berg, Jon', 'Jon Berger, Anna Berg, Jon'],
  [{ name: 'Élodie Müller' }, '(élodie MÜLLER) Elodie Mueller', '(X) X'],
  [{ name: 'Dr. Daniel Roth' }, 'Daniel Roth’s sister', 'X’s sister'],
  [{ name: 'García López, Inés' }, 'Ines Garcia Lopez; García López, Inés', 'X; X'],
  [{ name: '王小明' }, '见了王小明一面', '见了X一面'],
  [{ name: 'May' }, 'May be in May', 'May be in May'],
  [{ name: 'Maria Garcia' }, 'Maria Garcia met Maria Garcia Lopez', 'X met Maria Garcia Lopez'],
  [{ name: 'Maria Garcia' }, 'Ana-Maria Garcia, maria-garcia@b.org', 'Ana-Maria Garcia, maria-garcia@b.org'],
  [{ name: 'Kim Lee', phone: '+49 30 7654321' }, 'Kim Lee 0307654321', 'Kim Lee 0307654321'],
  [{ email: 'a.b+c@example.com' }, 'A.b+c@example.com, aXb+c@example.com', 'X, aXb+c@example.com'],
  [{ email: 'ann@b.com' }, "jo.ann@b.com ann@b.com.au 'ann@b.com'.", "jo.ann@b.com ann@b.com.au 'X'."],
  [{ phone: '+49 (30) 123456' }, 'Ring +49 (30) 123456', 'Ring X'],
  [{ phone: '+49 171 5550123' }, '0171 5550123, (0171) 555-01-23 18:00', 'X, X 18:00'],
  [{ phone: '0171/5550123' }, '+49 (0)171 5550123 or 0049 1715550123', 'X or X'],
  [{ phone: '0171 5550123' }, '0151 5550123, 0171 55501234', '0151 5550123, 0171 55501234'],
  [{ phone: '+49 171 5550123' }, '+43 171 5550123', '+43 171 5550123'],
])('%j in "%s"', (identity, text, expected) => {
  expect(redactor([identity], SPARED, 'X')({ list: [text], count: 1 })).toEqual({
    list: [expected],
    count: 1,
  });
});

test.each([
  [{ ref: 'r1' }, true],
  [{ name: 'Jon', email: 'berg@example.com', birthDate: '1980-04-03' }, true],
  [{ phone: '0171 5550123' }, true],
  [{ name: 'Berg, Jon' }, true],
  [{ name: 'Eva Berg', email: 'berg@example.com' }, false],
  [{ name: 'Jon Berg', email: 'berg@example.com', birthDate: '1955-01-01' }, false],
  [{ name: 'Jon Berg', email: 'other@example.com' }, false],
  [{ name: 'Jon' }, false],
  [{ ref: '101.0', name: 'Jon Berg' }, true],
  [{ ref: '101.0', name: 'Eva Berg' }, false],
])('is the deleted profile %j a copy of Jon Berg? %s', (deleted, expected) => {
  const jon = { ref: 'r1', name: 'Jon Berg', email: 'berg@example.com', phone: '+49 171 5550123' };
  expect(isCopyOf(deleted, [jon, { ref: '101', birthDate: '1980-03-04' }])).toBe(expected);
});
