import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

const SOURCE = path.resolve(__dirname, '../../src');
const files = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' }).filter((file) =>
  /\.tsx?$/.test(file),
);

function importsOf(file: string): string[] {
  const named = readFileSync(path.join(SOURCE, file), 'utf8').matchAll(/ from '((?:@|\.)\/[^']+)'/g);
  return [...named]
    .map(([, name]) =>
      name.startsWith('@') ? path.normalize(name.slice(2)) : path.join(path.dirname(file), name),
    )
    .flatMap((name) => [`${name}.ts`, `${name}.tsx`].filter((one) => files.includes(one)));
}

test('no file imports itself by way of others, types included', () => {
  const cycles: string[] = [];
  const seen = new Set<string>();
  function visit(file: string, trail: string[]) {
    if (trail.includes(file)) cycles.push([...trail.slice(trail.indexOf(file)), file].join(' > '));
    if (seen.has(file)) return;
    seen.add(file);
    for (const next of importsOf(file)) visit(next, [...trail, file]);
  }
  for (const file of files) visit(file, []);
  expect(cycles).toEqual([]);
  expect(importsOf(path.normalize('domain/write.ts'))).toContain(path.normalize('domain/values.ts'));
});
