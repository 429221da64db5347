// Fails on what the browsers in package.json lack: a wall's for the files that a wall loads, a desk's for the rest.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { type Browser, DESK_RELEASES, oldestOf, WALL_RELEASES } from './browsers';
import { cssUses } from './lint/cssUses';
import { browsersLacking, type Use } from './lint/features';
import { scriptUses } from './lint/scriptUses';

const ROOT = path.resolve(__dirname, '../..');

const WALL_ENTRIES = [
  'src/app/main.tsx',
  'src/app/polyfills.ts',
  'src/app/start.tsx',
  'src/app/pages/CockpitPage.tsx',
  'src/features/evenings/RoomScreen.tsx',
  'src/features/displays/LobbyPage.tsx',
].map((file) => path.join(ROOT, file));

const BROWSER_FOLDERS = ['app', 'device', 'features', 'gateway', 'records', 'store', 'ui'];

const [WALL, DESK] = [oldestOf(WALL_RELEASES), oldestOf(DESK_RELEASES)];

const { config } = ts.readConfigFile(path.join(ROOT, 'tsconfig.json'), ts.sys.readFile) as {
  config: unknown;
};
const { options } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
const sources = BROWSER_FOLDERS.flatMap((folder) =>
  ts.sys.readDirectory(path.join(ROOT, 'src', folder), ['.ts', '.tsx', '.css']),
);
const program = ts.createProgram(
  sources.filter((file) => !file.endsWith('.css')),
  options,
);

function importsOf(file: string): string[] {
  if (file.endsWith('.css'))
    return [...readFileSync(file, 'utf8').matchAll(/composes: .* from '(.+)'/g)].map(([, name = '']) => name);
  return [...(program.getSourceFile(file)?.statements ?? [])]
    .filter(ts.isImportDeclaration)
    .filter(({ importClause }) => importClause?.phaseModifier !== ts.SyntaxKind.TypeKeyword)
    .map(({ moduleSpecifier }) => (moduleSpecifier as ts.StringLiteral).text);
}

/** Undefined for a library. */
function resolve(name: string, from: string): string | undefined {
  if (!/^(\.|@\/)/.test(name)) return undefined;
  const base = name.startsWith('@/') ? path.join(ROOT, 'src', name.slice(2)) : path.resolve(from, '..', name);
  return [base, `${base}.ts`, `${base}.tsx`].find((file) => ts.sys.fileExists(file));
}

/** A set visits what is added to it on the way. */
function withImports(entries: readonly string[]): Set<string> {
  const files = new Set(entries);
  for (const file of files) for (const name of importsOf(file)) files.add(resolve(name, file) ?? file);
  return files;
}

function usesIn(file: string): Use[] {
  const source = program.getSourceFile(file);
  return source ? scriptUses(source, program) : cssUses(readFileSync(file, 'utf8'));
}

const onWalls = withImports(WALL_ENTRIES);

/** The polyfills bring a wall's language up to a desk's, all but `Intl`. */
const browsersFor = (file: string, feature: string): Browser[] =>
  onWalls.has(file) && !/^javascript\.builtins\.(?!Intl)/.test(feature) ? WALL : DESK;

const faults = [...withImports(sources)].flatMap((file) => {
  const name = path.relative(ROOT, file);
  const lacking = usesIn(file).flatMap(({ feature, line }) => {
    const browsers = browsersLacking(feature, browsersFor(file, feature)).map(
      ({ label, version }) => `${label} ${version}`,
    );
    return browsers.length > 0 ? [`${name}:${line}  ${feature} is not in ${browsers.join(', ')}`] : [];
  });
  const bringsAntd =
    onWalls.has(file) && importsOf(file).some((imported) => /^(antd|@ant-design)\b/.test(imported));
  return [
    ...lacking,
    ...(bringsAntd ? [`${name}  imports antd, which a wall neither loads nor can show`] : []),
  ];
});

for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
