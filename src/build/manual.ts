import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path/posix';
import { type Article, articleLink, PAYLOAD_FOLDER, payloadPath } from '@/protocol/payloads';
import { renderSections, type Resolve } from './article';

export const MANUAL_FOLDER = 'docs';
const README = 'README.md';
const LANDING = 'src/features/demo/landing/landing.md';

export interface Manual {
  /** The payloads and the images that they show, by address. */
  files: Map<string, string | Buffer>;
  /** The Markdown files, relative to the root. */
  read: string[];
  /** Links and images that lead nowhere. */
  problems: string[];
}

const nameOf = (file: string): string => path.basename(file, '.md').toLowerCase();

/** The README, then the pages in the order of its table, then any that it leaves out. */
function pagesIn(root: string): string[] {
  const pages = readdirSync(path.join(root, MANUAL_FOLDER))
    .filter((file) => file.endsWith('.md'))
    .map((file) => `${MANUAL_FOLDER}/${file}`)
    .sort();
  if (!existsSync(path.join(root, README))) return pages;
  const lines = readFileSync(path.join(root, README), 'utf8').split('\n');
  const listed = lines
    .filter((line) => line.startsWith('|'))
    .flatMap((row) => pages.filter((page) => row.includes(`(${page})`)));
  return [...new Set([README, ...listed, ...pages])];
}

export function renderManual(root: string): Manual {
  const pages = pagesIn(root);
  const { files, read, problems }: Manual = { files: new Map(), read: [...pages, LANDING], problems: [] };
  const headingLinks: { from: string; page: string; fragment: string }[] = [];

  const resolveFrom =
    (from: string): Resolve =>
    (address, kind) => {
      // The app's pages may show no image from another site.
      if (/^([a-z]+:|\/)/i.test(address)) return kind === 'link' ? address : undefined;
      const [relative, fragment = ''] = address.split('#');
      const file = relative ? path.join(path.dirname(from), relative) : from;
      if (!existsSync(path.join(root, file))) {
        problems.push(`${from} refers to ${address}, which does not exist.`);
        return undefined;
      }
      if (pages.includes(file)) {
        if (fragment) headingLinks.push({ from, page: file, fragment });
        return articleLink(nameOf(file), fragment);
      }
      // Source files are not served, so a link to one is left as its words.
      if (kind === 'link') return undefined;
      files.set(`${PAYLOAD_FOLDER}/${file}`, readFileSync(path.join(root, file)));
      return `${PAYLOAD_FOLDER}/${file}`;
    };

  function render(file: string): Article {
    const sections = renderSections(readFileSync(path.join(root, file), 'utf8'), resolveFrom(file));
    if (sections[0]?.depth !== 1) problems.push(`${file} must begin with a "# Title".`);
    return { name: nameOf(file), title: sections[0]?.title ?? nameOf(file), sections };
  }

  const articles = pages.map(render);
  files.set(payloadPath('documentation'), JSON.stringify(articles));
  files.set(payloadPath('landing'), JSON.stringify(render(LANDING)));
  for (const { from, page, fragment } of headingLinks) {
    if (articles[pages.indexOf(page)]?.sections.some(({ id }) => id === fragment)) continue;
    problems.push(`${from} refers to #${fragment}, which is no heading of ${page}.`);
  }
  return { files, read, problems };
}
