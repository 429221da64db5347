import { Marked, type RendererObject, type Token, type Tokens } from 'marked';
import type { Section } from '@/protocol/payloads';

/** Turns an address in the Markdown into one in the app; undefined when the app has no such thing. */
export type Resolve = (address: string, kind: 'link' | 'image') => string | undefined;

const attribute = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('"', '&quot;');

const blocksOf = (token: Token): Pick<Tokens.TableCell, 'tokens'>[] | undefined => {
  if (token.type === 'list') return (token as Tokens.List).items;
  if (token.type !== 'table') return undefined;
  const { header, rows } = token as Tokens.Table;
  return [header, ...rows].flat();
};

function plainText(tokens: readonly Token[]): string {
  const parts = tokens.map((token) => {
    const blocks = blocksOf(token);
    if (blocks) return ` ${blocks.map((block) => plainText(block.tokens)).join(' · ')} `;
    if ('tokens' in token && token.tokens) return plainText(token.tokens);
    return 'text' in token && token.type !== 'html' ? String(token.text) : ' ';
  });
  return parts.join('').replace(/\s+/g, ' ');
}

const renderer = (resolve: Resolve): RendererObject => ({
  link({ href, tokens }) {
    const [address, words] = [resolve(href, 'link'), this.parser.parseInline(tokens)];
    return address ? `<a href="${attribute(address)}">${words}</a>` : words;
  },
  image({ href, text }) {
    const address = resolve(href, 'image');
    return address ? `<img src="${attribute(address)}" alt="${attribute(text)}">` : '';
  },
  // On a phone each row becomes a block, in which every cell has to name its column.
  table({ header, rows }) {
    const labels = header.map(({ tokens }) => attribute(plainText(tokens)));
    const row = (cells: Tokens.TableCell[]): string => {
      const rendered = cells.map(({ header: heads, tokens, align }, column) => {
        const tag = heads && labels[column] ? 'th' : 'td';
        const content = this.parser.parseInline(tokens);
        return `<${tag} data-label="${labels[column]}" data-align="${align ?? 'left'}">${content}</${tag}>`;
      });
      return `<tr>${rendered.join('')}</tr>`;
    };
    return `<table><thead>${row(header)}</thead><tbody>${rows.map(row).join('')}</tbody></table>`;
  },
});

/** As GitHub does it, so that one link works there and here. */
function fragmentOf(title: string, earlier: readonly Section[]): string {
  const plain = title
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');
  let fragment = plain;
  for (let copy = 1; earlier.some(({ id }) => id === fragment); copy++) fragment = `${plain}-${copy}`;
  return fragment;
}

/** Cuts a page at its headings. Whatever stands above the first belongs to that one. */
export function renderSections(markdown: string, resolve: Resolve): Section[] {
  const marked = new Marked({ renderer: renderer(resolve) });
  const tokens = marked.lexer(markdown);
  const starts = tokens.flatMap((token, index) => (token.type === 'heading' ? [index] : []));
  const sections: Section[] = [];
  for (const [place, start] of starts.entries()) {
    const heading = tokens[start] as Tokens.Heading;
    const body = tokens
      .slice(place === 0 ? 0 : start, starts[place + 1])
      .filter((token) => token !== heading);
    const title = plainText(heading.tokens);
    sections.push({
      id: fragmentOf(title, sections),
      title,
      depth: heading.depth,
      // A keyboard can scroll a long line of code only if it can reach it.
      html: marked.parser(body).replaceAll('<pre>', '<pre tabindex="0">'),
      text: plainText(body).trim(),
    });
  }
  return sections;
}
