import { toFailure } from '@/gateway/client';
import { addPackage } from '../support/desk';
import { refusal } from '../support/records';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;

beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

const shown = async (request: Promise<unknown>) => toFailure(await refusal(request)).message;
const users = () => server.owner.collection('users');

test('a screen is given the reason for a refused field alone, in plain words', async () => {
  const { id, email } = server.owner.authStore.record!;
  const password = 'a sample password';
  expect(await shown(users().create({ email, password, passwordConfirm: password }))).toBe(
    'Another account has this email.',
  );
  expect(await shown(users().update(id, { username: 'two words' }))).toMatch(/^A username can have only/);
  await addPackage(server.owner, { name: 'Twice' });
  expect(await shown(addPackage(server.owner, { name: 'Twice' }))).toBe(
    'Another package on sale has this name.',
  );
});

test('a change of email with no mail server says what to do', async () =>
  expect(await shown(users().requestEmailChange('new@example.org'))).toContain('mail is not set up'));
