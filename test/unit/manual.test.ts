import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { renderManual } from '@/build/manual';
import { searchManual, termsOf } from '@/features/documentation/searchManual';
import { type Article, payloadPath } from '@/protocol/payloads';

function render(sources: Record<string, string>) {
  const root = mkdtempSync(path.join(tmpdir(), 'matchdeck-manual-'));
  for (const [file, text] of Object.entries({
    'src/features/demo/landing/landing.md': '# Hello',
    ...sources,
  })) {
    mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
    writeFileSync(path.join(root, file), text);
  }
  const manual = renderManual(root);
  rmSync(root, { recursive: true });
  const articles: Article[] = JSON.parse(String(manual.files.get(payloadPath('documentation'))));
  return { ...manual, articles };
}

test('every link and image in the project’s own manual leads somewhere', () => {
  expect(renderManual(process.cwd()).problems).toEqual([]);
});

test.each(['Excel', 'GDPR', 'refund', 'iPad', 'speed dating'])(
  'the project’s own manual has a hit for %s',
  (word) => {
    const articles = JSON.parse(String(renderManual(process.cwd()).files.get(payloadPath('documentation'))));
    expect(searchManual(articles, termsOf(word))).not.toEqual([]);
  },
);

test('pages follow the README’s tables and headings, and those that it leaves out come last', () => {
  const table = (page: string) => `| Page |\n|---|\n| [Page](docs/${page}.md) |`;
  const { articles } = render({
    'README.md': `# Start\n\nSee [A](docs/a.md).\n\n### How to\n\n${table('how-to/c')}\n\n### Rules\n\n${table('b')}`,
    'docs/a.md': '# A',
    'docs/b.md': '# B',
    'docs/how-to/c.md': '# C',
  });
  expect(articles.map(({ group, name }) => `${group}: ${name}`)).toEqual([
    'Start here: readme',
    'How to: c',
    'Rules: b',
    'More: a',
  ]);
});

test('links and images become addresses in the app, and those that lead nowhere are named', () => {
  const { articles, files, problems } = render({
    'docs/a.md':
      '# A\n\n[1](b.md#the-serve-command-1) [2](../x.ts) [3](c.md) [4](#gone) ![Wall](img/wall.png)',
    'docs/b.md': '# B\n\n## The `serve` command\n\n## The serve command!',
    'docs/img/wall.png': 'pixels',
    'x.ts': '',
  });
  expect(articles[0]!.sections[0]!.html.trim()).toBe(
    '<p><a href="/documentation?page=b#the-serve-command-1">1</a> 2 3 <a href="/documentation?page=a#gone">4</a> ' +
      '<img src="/payloads/docs/img/wall.png" alt="Wall"></p>',
  );
  expect(String(files.get('/payloads/docs/img/wall.png'))).toBe('pixels');
  expect(problems).toEqual([
    'docs/a.md refers to c.md, which does not exist.',
    'docs/a.md refers to #gone, which is no heading of docs/a.md.',
  ]);
});

test('the search needs every word, reads tables and code, and puts headings first', () => {
  const { articles } = render({
    'docs/a.md':
      '# A\n\n| Who | Does |\n|---|---|\n| Élodie | makes a `<backup>` |\n\n## Backups\n\nEach night.',
  });
  const found = (typed: string) => searchManual(articles, termsOf(typed));
  expect(found('BACKUP').map(({ section }) => section.id)).toEqual(['backups', 'a']);
  expect(found('elodie backup').map(({ excerpt }) => excerpt)).toEqual([
    'Who · Does · Élodie · makes a <backup>',
  ]);
  expect(found('elodie night')).toEqual([]);
});
