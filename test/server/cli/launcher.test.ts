import { spawnSync } from 'node:child_process';
import { cpSync, rmSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from '../../support/server';
import { scratchFolder, writeFile } from './scratch';

const lockFile = (version: string) =>
  JSON.stringify({
    packages: { '': {}, 'node_modules/a': { version }, 'node_modules/b': { optional: true } },
  });

const NPM = `#!/bin/sh
echo "npm $*"
mkdir -p node_modules/webpack/bin
cp webpack.js node_modules/webpack/bin/
cp package-lock.json node_modules/.package-lock.json`;

const WEBPACK = `
  const fs = require('fs');
  console.log('webpack ran');
  fs.mkdirSync('dist/cli', { recursive: true });
  fs.copyFileSync('src/main.js', 'dist/cli/matchdeck.cjs');`;

/** The real launcher in a tiny project, with stand-ins for npm and webpack that say when they run. */
function checkout() {
  const root = scratchFolder();
  const write = (name: string, content: string) => writeFile(root, name, content, 0o755);
  const remove = (name: string) => rmSync(path.join(root, name), { recursive: true });
  cpSync(path.join(ROOT, 'src/cli/launcher'), path.join(root, 'src/cli/launcher'), { recursive: true });
  write('package.json', JSON.stringify({ engines: { node: '>=20.19' } }));
  write('package-lock.json', lockFile('1.0.0'));
  write('webpack.config.ts', '');
  write('src/main.js', 'console.log(process.argv[2])');
  write('bin/npm', NPM);
  write('webpack.js', WEBPACK);

  function launch(script = 'matchdeck.mjs') {
    const env = { ...process.env, PATH: `${root}/bin:${process.env.PATH}`, NODE_ENV: 'production' };
    const file = path.join(root, 'src/cli/launcher', script);
    const { status, stdout, stderr } = spawnSync(process.execPath, [file, 'hello'], {
      env,
      encoding: 'utf8',
    });
    return { status, stdout, stderr, steps: stderr.match(/npm ci|webpack ran/g) ?? [] };
  }
  return { root, write, remove, launch };
}

test('a fresh clone installs and builds once, and keeps stdout for the command', () => {
  const { launch } = checkout();
  const stderr = expect.stringContaining('--include=dev');
  expect(launch()).toEqual({ status: 0, stdout: 'hello\n', stderr, steps: ['npm ci', 'webpack ran'] });
  expect(launch()).toMatchObject({ stdout: 'hello\n', stderr: '' });
});

test('it repeats only the step that a change calls for', () => {
  const { launch, write } = checkout();
  launch();
  write('src/main.js', 'console.log("edited")');
  expect(launch()).toMatchObject({ stdout: 'edited\n', steps: ['webpack ran'] });
  write('dist/cli/matchdeck.cjs', 'console.log("a development build")');
  expect(launch()).toMatchObject({ stdout: 'edited\n', steps: ['webpack ran'] });
  write('package-lock.json', lockFile('2.0.0'));
  expect(launch().steps).toEqual(['npm ci', 'webpack ran']);
});

test('a linked node_modules is never reinstalled', () => {
  const { root, launch, write } = checkout();
  write('elsewhere/webpack/bin/webpack.js', WEBPACK);
  symlinkSync('elsewhere', path.join(root, 'node_modules'));
  expect(launch().steps).toEqual(['webpack ran']);
});

test('an installed package only runs', () => {
  const { launch, remove } = checkout();
  launch();
  ['webpack.config.ts', 'package-lock.json', 'node_modules'].forEach(remove);
  expect(launch()).toMatchObject({ stdout: 'hello\n', stderr: '' });
});

test('a failed build fails, and the old build is not run', () => {
  const { launch, remove } = checkout();
  launch();
  remove('src/main.js');
  expect(launch('build.mjs')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('The build failed'),
  });
  expect(launch()).toMatchObject({ status: 1, stdout: '' });
});

test('too old a Node gets one line', () => {
  const { launch, write } = checkout();
  write('package.json', JSON.stringify({ engines: { node: '>=100.1' } }));
  expect(launch()).toMatchObject({ status: 1, stderr: expect.stringMatching(/^.*too old.*100\.1.*\n$/) });
});
