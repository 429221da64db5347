import { cardNameOf } from '@/domain/cardName';

test.each([
  ['Anna Keller', 'Anna'],
  ['García López, Inés', 'Inés'],
  ['ROUX Zoé', 'Zoé'],
  ['Zoé ROUX', 'Zoé'],
  ['Dr. Daniel Roth', 'Daniel'],
  ['Prof. Dr. med. Jean-Luc Roth', 'Jean-Luc'],
  ['Daniel Roth, PhD', 'Daniel'],
  ['Roth, Dr. Daniel', 'Daniel'],
  ['Анна Иванова', 'Анна'],
])('%s is shown as %s', (name, shown) => expect(cardNameOf({ name })).toBe(shown));

test.each([
  ...['王小明', '山田 太郎', 'Wang Xiaoming', 'Nagy István', 'Иванова Анна', 'Keller', 'Mrs Keller'],
  ...['A. Keller', 'van der Berg', 'Keller,', 'anna@example.com', '+49 30 5550199', '', 'ROUX ZOÉ'],
  ...['M. Roux', 'DE LA CRUZ Ana'],
])('"%s" shows no name', (name) => expect(cardNameOf({ name })).toBe(''));

test('a card name needs no guess', () =>
  expect(cardNameOf({ name: '王小明', cardName: '小明' })).toBe('小明'));
