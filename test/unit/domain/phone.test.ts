import { telAddress } from '@/domain/phone';

test.each([
  ['+12125550100 ext. 12', 'tel:+12125550100'],
  ['+49 (0)30 123456', 'tel:+4930123456'],
  ['030 / 123456-12', 'tel:03012345612'],
])('%s is dialled as %s', (phone, address) => expect(telAddress(phone)).toBe(address));
