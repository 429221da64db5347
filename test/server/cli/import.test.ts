import { IMPORTS_API } from '@/protocol/imports';
import { freePort, OWNER, runCommand, startServer, type TestServer } from '../../support/server';
import { expectRefusal, scratchFolder, writeFile } from './scratch';

let server: TestServer;
beforeAll(async () => (server = await startServer()));
afterAll(() => server.stop());

const csvFile = (content: string | Uint8Array) => writeFile(scratchFolder(), 'file.csv', content);

async function importCsv(kind: string, csv: string) {
  const { code, stdout, stderr } = await server.run('import', kind, csvFile(csv), '--json');
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  return JSON.parse(stdout);
}

const lines = (count: number, line: (n: number) => string) =>
  Array.from({ length: count }, (_, n) => line(n)).join('\n');

test('files of more than one request arrive whole, and a second import logs nothing', async () => {
  const profiles = `\uFEFFref,name,email,phone,age,Shoe size
${lines(1100, (n) => `p${n},Sample ${n},,,30,42`)}
,By Email,e@example.com,,,
,By Phone,,030 23125001,,
,By Name Alone,,,,
p0,Sample 0,,,31,
kid,Too Young,,,17,`;
  const swipes = `from_ref,to_ref,decision,at
${lines(1099, (n) => `p${n + 1},p0,like,2025-01-16T19:04:00Z`)}
p0,p1,like,
p0,kid,like,`;

  expect(await importCsv('profiles', profiles)).toEqual({
    created: 1103,
    updated: 0,
    skipped: 2,
    warnings: [expect.stringMatching(/^Line 1105: merged/), expect.stringMatching(/^Line 1106: .*under 18/)],
  });
  expect(await importCsv('swipes', swipes)).toMatchObject({ created: 1100, updated: 0, skipped: 1 });
  const { head, totals } = await server.snapshot();
  expect(totals).toMatchObject({ profiles: 1103, swipes: 1100, likes: 1100, matches: 1 });

  expect(await importCsv('profiles', profiles)).toMatchObject({ created: 0, updated: 0, skipped: 1105 });
  expect(await importCsv('swipes', swipes)).toMatchObject({ created: 0, updated: 0, skipped: 1101 });
  expect((await server.snapshot()).head).toBe(head);
});

test('an update keeps what the file leaves out, and an age does not displace a birth date', async () => {
  const stored = { name: 'Sample Ada', email: 'ada@example.com', city: 'Bonn', birthDate: '1990-02-03' };
  const { id } = await server.owner.collection('profiles').create({ ...stored, custom: { diet: 'vegan' } });
  const csv = `email,city,age,pet\nADA@example.com,,${new Date().getFullYear() - 1992},cat`;
  expect(await importCsv('profiles', csv)).toMatchObject({ created: 0, updated: 1 });
  expect(await server.owner.collection('profiles').getOne(id)).toMatchObject({
    ...stored,
    birthYear: 1990,
    custom: { diet: 'vegan', pet: 'cat' },
  });
  expect(await importCsv('profiles', csv)).toMatchObject({ updated: 0, skipped: 1 });
});

test('a city gives its location, once, and never displaces the coordinates of someone who stayed', async () => {
  const profiles = server.owner.collection('profiles');
  const home = { lat: 50.7, lon: 7.2 };
  for (const ref of ['stays', 'moves', 'vanishes'])
    await profiles.create({ ref, city: 'Bonn', location: home });
  const csv = 'ref,city\nstays,BONN\nmoves,München\nvanishes,Atlantis Minor\nnew,Köln\nunsure,Springfield';
  const warnings = [
    expect.stringMatching(/^Line 1: found no location for "Atlantis Minor" and "Springfield"/),
  ];
  expect(await importCsv('profiles', csv)).toEqual({ created: 2, updated: 3, skipped: 0, warnings });
  const near = (lat: number, lon: number) => ({ lat: expect.closeTo(lat, 0), lon: expect.closeTo(lon, 0) });
  const nowhere = { lat: 0, lon: 0 };
  const expected = {
    stays: home,
    moves: near(48.1, 11.6),
    vanishes: nowhere,
    new: near(50.9, 7),
    unsure: nowhere,
  };
  for (const [ref, location] of Object.entries(expected))
    expect(await profiles.getFirstListItem(`ref = "${ref}"`)).toMatchObject({ location });
  expect(await importCsv('profiles', csv)).toEqual({ created: 0, updated: 0, skipped: 5, warnings });
});

test('a row that the server refuses does not cost the others', async () => {
  const rows = [{ name: 'Sample Refused', gender: 'x' }, { name: 'Sample Kept' }, { city: 'Bonn' }];
  const into = { id: 'import000000001', fileName: 'rows.csv', layout: 'layout000000001', targets: {} };
  const reply = await server.owner.send(IMPORTS_API.rows.path, {
    method: 'POST',
    body: { kind: 'profiles', rows, into },
  });
  expect(reply.outcomes).toEqual([
    { result: 'refused', remark: expect.stringMatching(/^gender: Must be/) },
    { result: 'created' },
    { result: 'refused', remark: expect.stringMatching(/needs a name/) },
  ]);
});

test('each failure gets one line', async () => {
  const file = csvFile('name\nSample Nobody');
  const run = (env: Record<string, string>, url = server.url) =>
    runCommand(['import', 'profiles', file, '--url', url], env);
  await server.addUser('viewer', 'Vera');

  expectRefusal(await run({ MATCHDECK_PASSWORD: `not ${OWNER.password}` }), /sign-in .* was refused/);
  expectRefusal(await run({ MATCHDECK_PASSWORD: '' }), /Set MATCHDECK_EMAIL and MATCHDECK_PASSWORD/);
  expectRefusal(await run({ MATCHDECK_EMAIL: 'vera@example.com' }), /role owner or matchmaker/);
  expectRefusal(await run({}, `http://127.0.0.1:${await freePort()}`), /No answer.*ECONNREFUSED/);
  expectRefusal(await server.run('import', 'profiles', `${file}.missing`), /Cannot read/);
  expectRefusal(
    await server.run('import', 'profiles', csvFile(Buffer.from('name\nJörg', 'latin1'))),
    /UTF-8/,
  );
  expectRefusal(await server.run('import', 'swipes', file), /from_ref, to_ref and decision/);
});
