import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path/posix';
import { type Article, articleLink, PAYLOAD_FOLDER, payloadPath } from '@/protocol/payloads';
import { renderSections, type Resolve } from './article';

export const MANUAL_FOLDER = 'docs';
const README = 'README.md';
const FIRST_GROUP = 'Start here';
const LAST_GROUP = 'More';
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

/** Each page with its group: the README, the pages in the order of its tables, then any that it leaves out. */
function pagesIn(root: string): Map<string, string> {
  const files = readdirSync(path.join(root, MANUAL_FOLDER), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.md'))
    .map((file) => `${MANUAL_FOLDER}/${file.replaceAll('\\', '/')}`)
    .sort();
  const groups = new Map<string, string>();
  if (existsSync(path.join(root, README))) {
    groups.set(README, FIRST_GROUP);
    let heading = FIRST_GROUP;
    for (const line of readFileSync(path.join(root, README), 'utf8').split('\n')) {
      heading = /^### (.+)/.exec(line)?.[1] ?? heading;
      const listed = line.startsWith('|') ? files.filter((file) => line.includes(`(${file})`)) : [];
      for (const file of listed) groups.set(file, heading);
    }
  }
  for (const file of files) if (!groups.has(file)) groups.set(file, LAST_GROUP);
  return groups;
}

export function renderManual(root: string): Manual {
  const groups = pagesIn(root);
  const pages = [...groups.keys()];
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
    return {
      name: nameOf(file),
      title: sections[0]?.title ?? nameOf(file),
      group: groups.get(file) ?? '',
      sections,
    };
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
