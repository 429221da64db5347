import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import HtmlPlugin from 'html-webpack-plugin';
import MinimizerPlugin from 'minimizer-webpack-plugin';
import webpack, { type Configuration, type Stats } from 'webpack';
import { ROOT } from '../../support/server';
import { startBarePocketBase } from '../barePocketBase';

export const PEER_DIST = path.join(ROOT, '.cache/peer');

/** The same bundler and minifier as the product's. */
const CONFIG: Configuration = {
  mode: 'production',
  context: __dirname,
  target: ['web', 'es2022'],
  entry: './main.tsx',
  output: { path: PEER_DIST, filename: 'main.js' },
  resolveLoader: { modules: [path.join(ROOT, 'node_modules')] },
  module: {
    rules: [
      {
        test: /\.tsx$/,
        loader: 'ts-loader',
        options: {
          transpileOnly: true,
          compilerOptions: { noEmit: false, incremental: false, tsBuildInfoFile: null },
        },
      },
    ],
  },
  optimization: { minimizer: [new MinimizerPlugin({ minify: MinimizerPlugin.terserMinify })] },
  plugins: [
    new HtmlPlugin({ templateContent: '<!doctype html><meta charset="utf-8"><div id="root"></div>' }),
  ],
  performance: false,
};

/** The peer's list on bare PocketBase. The first run installs and builds it. */
export async function startPeer() {
  if (!existsSync(path.join(__dirname, 'node_modules'))) execFileSync('npm', ['ci'], { cwd: __dirname });
  if (!existsSync(path.join(PEER_DIST, 'main.js'))) {
    const stats = await promisify<Configuration, Stats>(webpack as never)(CONFIG);
    if (stats.hasErrors()) throw new Error(stats.toString('errors-only'));
  }
  return startBarePocketBase(`--publicDir=${PEER_DIST}`);
}
