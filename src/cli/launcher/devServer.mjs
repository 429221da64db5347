import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { register as allowTypeScript } from 'tsx/cjs/api';
import webpack from 'webpack';
import DevServer from 'webpack-dev-server';
import { fromRoot } from './checkout.mjs';

const HOST = '127.0.0.1';

/** Never `dist`, where `npm start` expects the production build. */
const OUTPUT = fromRoot('.cache/dev');

// tsx's own `require` adds a query to every path that it resolves, which loaders take for an option.
allowTypeScript();

/** @type {{ default: typeof import('../../../webpack.config').default }} */
const config = createRequire(import.meta.url)(fromRoot('webpack.config.ts'));

/**
 * @param {string} name
 * @returns {webpack.Configuration}
 */
function bundle(name) {
  const found = config.default({}, { mode: 'development' }).find((candidate) => candidate.name === name);
  return { ...found, output: { ...found?.output, path: `${OUTPUT}/${name}` } };
}

/** @param {number} wanted 0 for any. */
async function freePort(wanted) {
  const probe = createServer().listen(wanted, HOST);
  await once(probe, 'listening').catch(() => {
    console.error(`matchdeck: Port ${wanted} is not free. Choose another with --port.`);
    process.exit(1);
  });
  const { port } = /** @type {import('node:net').AddressInfo} */ (probe.address());
  await once(probe.close(), 'close');
  return port;
}

/**
 * `matchdeck serve`, from the development bundles. Stops and restarts take turns.
 * @param {string[]} args
 * @param {(line: string) => void} print
 */
function restartableServer(args, print) {
  /** @type {import('node:child_process').ChildProcess | undefined} */
  let server;
  let turn = Promise.resolve();
  async function end() {
    if (server?.kill('SIGTERM')) await once(server, 'exit');
  }
  function start() {
    const command = [`${OUTPUT}/cli/matchdeck.cjs`, 'serve', ...args];
    const child = spawn(process.execPath, command, { stdio: ['ignore', 'pipe', 'inherit'] });
    createInterface({ input: child.stdout }).on('line', print);
    server = child;
  }
  return { stop: () => (turn = turn.then(end)), restart: () => (turn = turn.then(end).then(start)) };
}

/** @param {() => void} onBuilt */
function watchServerBundles(onBuilt) {
  /** @type {webpack.Configuration} */
  const migrations = {
    ...bundle('migrations'),
    // Each file is an entry, so the folder is watched and listed anew for every build.
    entry: () => /** @type {webpack.EntryObject} */ (bundle('migrations').entry),
    plugins: [
      (compiler) =>
        compiler.hooks.afterCompile.tap('migrations', ({ contextDependencies }) => {
          contextDependencies.add(fromRoot('src/server/migrations'));
        }),
    ],
  };
  const compiler = webpack([bundle('hooks'), migrations, bundle('cli')]);
  compiler.watch({ aggregateTimeout: 200 }, (error, stats) => {
    if (error || stats?.hasErrors()) console.error(error ?? stats?.toString('errors-only'));
    else onBuilt();
  });
}

/** @param {string[]} args */
export async function develop(args) {
  const { values } = parseArgs({
    args,
    options: {
      port: { type: 'string', default: '8090' },
      data: { type: 'string' },
      demo: { type: 'boolean' },
    },
  });
  const [port, apiPort] = [await freePort(Number(values.port)), await freePort(0)];
  const [url, apiUrl] = [`http://${HOST}:${port}`, `http://${HOST}:${apiPort}`];

  const serveArgs = [`--port=${apiPort}`, `--origins=${url}`];
  if (values.data) serveArgs.push(`--data=${values.data}`);
  if (values.demo) serveArgs.push('--demo');
  const server = restartableServer(serveArgs, (line) => console.log(line.replace(apiUrl, url)));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.on(signal, () => server.stop().then(() => process.exit()));
  watchServerBundles(server.restart);

  /** @type {DevServer.Configuration} */
  const options = {
    host: HOST,
    port,
    hot: false,
    static: false,
    historyApiFallback: true,
    // Compression would hold the realtime stream back.
    compress: false,
    setupExitSignals: false,
    proxy: [{ context: ['/api', '/_'], target: apiUrl, logLevel: 'silent' }],
  };
  await new DevServer(
    options,
    webpack({ ...bundle('app'), infrastructureLogging: { level: 'warn' } }),
  ).start();
}
