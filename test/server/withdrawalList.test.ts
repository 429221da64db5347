import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { WITHDRAWAL_LIST } from '@/protocol/dataFolder';
import { eventually } from '../support/eventually';
import { addPeople, swipe } from '../support/records';
import { startServer, type TestServer } from '../support/server';
import { startS3 } from '../support/thirdParties';

let server: TestServer;
let s3: Awaited<ReturnType<typeof startS3>>;
beforeAll(async () => ([server, s3] = await Promise.all([startServer(), startS3()])));
afterAll(() => server.stop().then(s3.stop));

const file = () => path.join(server.data, WITHDRAWAL_LIST);
const listed = () => readFileSync(file(), 'utf8');
const runJob = () => server.admin.crons.run('keepLists');

test('the job lists each kind of change, and replaces a list that is missing', async () => {
  const { owner, admin } = server;
  const [person] = await addPeople(owner, 1);
  const display = (await server.addDisplay()).authStore.record!.id;
  const helper = { email: 'it@example.com', password: 'sample-password', passwordConfirm: 'sample-password' };
  const changes: [() => Promise<unknown>, string][] = [
    [() => owner.collection('profiles').update(person, { status: 'suspended' }), person],
    [() => owner.collection('displays').delete(display), display],
    [() => admin.collection('_superusers').create(helper), helper.email],
  ];
  for (const [change, entry] of changes) {
    await change();
    await runJob();
    await eventually(() => expect(listed()).toContain(entry));
  }
  rmSync(file());
  await runJob();
  await eventually(() => expect(existsSync(file())).toBe(true));
});

test('the job does not work the list out again after a swipe', async () => {
  const { owner, admin } = server;
  const [one, other] = await addPeople(owner, 2);
  await admin.backups.create('up_to_date.zip');
  writeFileSync(file(), '{}');
  await swipe(owner, one, other);
  // The copy to a bucket is the job's last step, and so shows that it has run.
  const keys = { accessKey: 'S3RVER', secret: 'S3RVER', region: 'sample', forcePathStyle: true };
  await admin.settings.update({
    backups: { s3: { enabled: true, endpoint: s3.endpoint, bucket: 'sample', ...keys } },
  });
  await runJob();
  await eventually(() => expect(s3.files().join()).toContain(WITHDRAWAL_LIST));
  expect(listed()).toBe('{}');
});
