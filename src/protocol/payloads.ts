/** A heading and what stands under it, up to the next heading. */
export interface Section {
  /** The fragment that leads to it, spelled as GitHub spells it. */
  id: string;
  title: string;
  /** 1 for the page's title. */
  depth: number;
  /** Without the heading. */
  html: string;
  /** The same as plain text, for the search. */
  text: string;
}

export interface Article {
  /** Its file's name, in lower case and without `.md`. */
  name: string;
  title: string;
  /** The part of the manual that it is in: the heading above its line in the README. */
  group: string;
  sections: Section[];
}

/** What the build renders from Markdown, for pages to fetch. */
export interface Payloads {
  documentation: Article[];
  landing: Article;
}

export const PAYLOAD_FOLDER = '/payloads';

export const payloadPath = (name: keyof Payloads): string => `${PAYLOAD_FOLDER}/${name}.json`;

export const ARTICLE_PARAMETER = 'page';

export const articleLink = (name: string, section = ''): string =>
  `/documentation?${new URLSearchParams({ [ARTICLE_PARAMETER]: name })}${section && `#${section}`}`;
