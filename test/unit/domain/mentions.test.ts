import { phrasesOf, redactor } from '@/domain/privacy/mentions';

test.each([
  [{ name: 'Jon Berg' }, 'Met JON  berg.', 'Met X.'],
  [{ name: 'Jon Berg' }, 'Jon Berger and Jon', 'Jon Berger and Jon'],
  [{ name: 'Élodie Müller' }, '(élodie MÜLLER)', '(X)'],
  [{ name: '王小明' }, '见了王小明一面', '见了X一面'],
  [{ name: 'May' }, 'May be in May', 'May be in May'],
  [{ email: 'a.b+c@example.com' }, 'a.b+c@example.com, aXb+c@example.com', 'X, aXb+c@example.com'],
  [{ phone: '+49 (30) 123456' }, 'Ring +49 (30) 123456', 'Ring X'],
])('%j in "%s"', (identity, text, expected) => {
  expect(redactor(phrasesOf(identity), 'X')({ list: [text], count: 1 })).toEqual({
    list: [expected],
    count: 1,
  });
});
