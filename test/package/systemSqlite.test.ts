import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { addPeople } from '../support/records';
import { startServer } from '../support/server';

// It is years older than PocketBase's, and refuses a whole database for one trigger that it cannot parse.
test('the system’s sqlite3 reads the database', async () => {
  const server = await startServer();
  try {
    await addPeople(server.owner, 3);
    const sql = 'PRAGMA integrity_check; SELECT count(*) FROM profiles';
    const answer = execFileSync('sqlite3', ['-readonly', path.join(server.data, 'data.db'), sql]);
    expect(String(answer)).toBe('ok\n3\n');
  } finally {
    await server.stop();
  }
});
