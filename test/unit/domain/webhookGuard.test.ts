import { refusalOf, targetOf } from '@/domain/webhooks/guard';

const refusal = (url: string, addresses: string[] = [], listed = '') =>
  refusalOf(targetOf(url)!, addresses, listed);

const PRIVATE = [
  ...[
    '127.0.0.1',
    '0.0.0.0',
    '10.1.2.3',
    '172.16.0.1',
    '192.168.1.1',
    '169.254.1.1',
    '100.64.0.1',
    '224.0.0.1',
  ],
  ...['::1', '::', 'fd00::1', 'fe80::1', '::ffff:10.0.0.1', '::a00:1', '64:ff9b::a00:1', '2002:a00:1::'],
];

test.each(PRIVATE)('%s is refused, written out or behind a name', (address) => {
  expect(refusal(`https://${address.includes(':') ? `[${address}]` : address}/`)).toContain('private');
  expect(refusal('https://hooks.example/', ['93.184.216.34', address])).toContain('private');
});

test.each(['2130706433', '0x7f.0.0.1', '0177.0.0.1', '127.1'])('so is the loopback spelled %s', (host) =>
  expect(refusal(`https://${host}/`)).toContain('private'),
);

test('a public address is called, over HTTPS only', () => {
  expect(refusal('https://hooks.example/a?b=c', ['93.184.216.34', '2606:2800:220:1::1'])).toBe('');
  expect(refusal('http://hooks.example/', ['93.184.216.34'])).toContain('https://');
});

test('a listed host is called, on the listed port if there is one', () => {
  const listed = 'CRM.lan, 10.0.0.5:8080,[::1]';
  expect(refusal('http://crm.lan:81/', ['10.0.0.9'], listed)).toBe('');
  expect(refusal('http://10.0.0.5:8080/', [], listed)).toBe('');
  expect(refusal('http://[::1]:9/', [], listed)).toBe('');
  expect(refusal('http://10.0.0.5:22/', [], listed)).toContain('private');
  expect(refusal('https://crm.lan.example/', ['10.0.0.9'], listed)).toContain('private');
});

test.each([
  'ftp://a.example',
  'https://a.example@10.0.0.1/',
  'https://a.example\\@b/',
  'https://a.example:99999',
  'a',
])('%s is not a web address', (url) => expect(targetOf(url)).toBeUndefined());
