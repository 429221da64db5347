import { strengthOf } from '@/domain/password';

test.each([
  ['aB3$xyz', 'Weak'],
  ['sunshine', 'Weak'],
  ['Password123456!', 'Weak'],
  ['ab'.repeat(20), 'Weak'],
  ['sunshine42', 'Medium'],
  ['greenbicycles', 'Medium'],
  ['Green-bike-42', 'Strong'],
  ['four words make it long', 'Strong'],
])('%s is %s', (password, strength) => expect(strengthOf(password)).toBe(strength));
