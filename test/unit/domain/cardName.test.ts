import { cardNameOf } from '@/domain/cardName';
import { namesOf } from '@/domain/suggestions/assessment';

test.each([
  ['Anna Keller', 'Anna'],
  ['García López, Inés', 'Inés'],
  ['ROUX Zoé', 'Zoé'],
  ['Zoé ROUX', 'Zoé'],
  ['Dr. Daniel Roth', 'Daniel'],
  ['Prof. Dr. med. Jean-Luc Roth', 'Jean-Luc'],
  ['Daniel Roth, PhD', 'Daniel'],
  ['Roth, Dr. Daniel', 'Daniel'],
  ['Okonkwo, Chidi', 'Chidi'],
  ['Chidi Okonkwo', 'Chidi'],
  ['Anna Martin', 'Anna'],
  ['Chidi MARTIN', 'Chidi'],
  ['Анна Иванова', 'Анна'],
])('%s is shown as %s', (name, shown) => expect(cardNameOf({ name })).toBe(shown));

test.each([
  ...['王小明', '山田 太郎', 'Wang Xiaoming', 'Nagy István', 'Иванова Анна', 'Keller', 'Mrs Keller'],
  ...['A. Keller', 'van der Berg', 'Keller,', 'anna@example.com', '+49 30 5550199', '', 'ROUX ZOÉ'],
  ...['M. Roux', 'DE LA CRUZ Ana', 'Anna Keller, Architect', 'Anna, Keller', 'Keller Anna'],
  ...['Rossi Giulia', 'Dupont Jean-Luc', 'García López Inés'],
])('"%s" shows no name', (name) => expect(cardNameOf({ name })).toBe(''));

test('a card name needs no guess', () =>
  expect(cardNameOf({ name: '王小明', cardName: '小明' })).toBe('小明'));

test('staff read a first name or the whole name in a reason, never a title', () =>
  expect(namesOf({ name: 'Dr. Daniel Roth' } as never, { name: 'Nagy Eszter' } as never)).toEqual([
    'Daniel',
    'Nagy Eszter',
  ]));
