import { dialled } from '@/domain/phone';

test.each([
  ['+12125550100 ext. 12', '+12125550100'],
  ['+49 (0)30 123456', '+4930123456'],
  ['030 / 123456-12', '03012345612'],
])('%s is dialled as %s', (phone, digits) => expect(dialled(phone)).toBe(digits));
