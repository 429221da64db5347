import { auth } from '@/app/routing/guards';
import { type Outcome, resolve } from '@/app/routing/resolve';
import type { Access, Route } from '@/app/routing/route';
import { isListAddress } from '@/app/routing/validation';
import { type Role, STAFF, WATCHERS } from '@/domain/account';
import { destinationOf, returnAddress } from '@/ui/navigation/addresses';
import { navigate } from '@/ui/navigation/navigate';

jest.mock('wouter/use-browser-location', () => ({ navigate: jest.fn() }), { virtual: true });

const HERE = 'https://agency.test/login';

const route = (access: Partial<Access>): Route => ({ layout: 'default', load: jest.fn(), ...access });

const ROUTES = {
  '/': route({ guard: auth, roles: STAFF }),
  '/cockpit': route({ guard: auth, roles: WATCHERS }),
  '/list': route({ guard: auth, roles: STAFF, validate: isListAddress }),
  '/closed': route({ guard: () => false }),
  '/failing': route({ guard: () => new Error('No luck') }),
  '/throwing': route({
    guard: () => {
      throw new Error('No luck');
    },
  }),
};

function visit(address: string, role: Role | null, initial = false): Outcome {
  const { pathname: path, search } = new URL(address, HERE);
  return resolve(
    ROUTES,
    { path, search },
    { account: role && { id: 'a', role, name: '', email: '' }, initial },
  );
}

describe('a navigation', () => {
  test.each<[string, Role | null, object]>([
    ['/', null, { to: '/login' }],
    ['/list?page=2', null, { to: '/login?next=%2Flist%3Fpage%3D2' }],
    ['/list', 'waiting', { to: '/lobby' }],
    ['/cockpit', 'integration', { to: '/lobby' }],
    ['/', 'display', { to: '/cockpit' }],
    ['/cockpit', 'display', { kind: 'page', layout: 'empty' }],
    ['/list', 'display', { error: { status: 403 }, layout: 'empty' }],
    ['/list', 'viewer', { kind: 'page', layout: 'default' }],
    ['/list/?page=2', 'viewer', { to: '/list?page=2' }],
    ['/nowhere', 'owner', { error: { status: 404, statusMessage: 'Page not found: /nowhere' } }],
    ['/list?page=0', 'owner', { error: { status: 404, statusMessage: 'Page Not Found: /list?page=0' } }],
    ['/list?open=short', 'owner', { error: { status: 404 } }],
    ['/closed', 'owner', { kind: 'cancelled' }],
    ['/failing', 'owner', { error: { status: 500, statusMessage: 'No luck' } }],
    ['/throwing', 'owner', { error: { status: 500, statusMessage: 'No luck' } }],
  ])('to %s as %s', (address, role, outcome) => expect(visit(address, role)).toMatchObject(outcome));

  test.each(['/closed', '/failing', '/throwing'])('to %s is a 404 on the initial load', (path) =>
    expect(visit(path, 'owner', true)).toMatchObject({
      error: { status: 404, statusMessage: `Page Not Found: ${path}` },
    }),
  );
});

const EXTERNAL = [
  'https://other.test/',
  '//other.test',
  '/\\other.test',
  '/.//other.test',
  'mailto:a@b.test',
];
const DANGEROUS = [
  'javascript:void 0',
  ' JaVa\nScript:void 0',
  'data:text/html,x',
  'vbscript:x',
  `blob:${HERE}`,
];

describe('navigate', () => {
  const assign = jest.fn();
  beforeAll(() => Object.assign(globalThis, { location: { href: HERE, assign } }));
  beforeEach(() => assign.mockClear());

  test.each(EXTERNAL)('leaves for %j only when told that it may', (to) => {
    expect(() => navigate(to)).toThrow('needs the external option');
    expect(assign).not.toHaveBeenCalled();
    navigate(to, { external: true });
    expect(assign).toHaveBeenCalledWith(new URL(to, HERE).href);
  });

  test.each(DANGEROUS)('always refuses %j', (to) => {
    expect(() => navigate(to, { external: true })).toThrow('Refused');
    expect(assign).not.toHaveBeenCalled();
  });

  test('takes a full URL of this origin as a page of the app', () =>
    expect(destinationOf('https://agency.test/a?b#c', HERE)).toEqual({ external: false, address: '/a?b#c' }));
});

test.each([...EXTERNAL, ...DANGEROUS, 'http://', '', null])('the return address %j means home', (asked) =>
  expect(returnAddress(asked, HERE)).toBe('/'),
);
