import { fold } from '@/domain/text';
import type { Article, Section } from '@/protocol/payloads';

export interface Hit {
  article: Article;
  section: Section;
  /** The words around the first one that was searched for. */
  excerpt: string;
}

const WORDS_BEFORE = 8;
const WORDS_SHOWN = 32;
const TITLE_WEIGHT = 10;

export const termsOf = (typed: string): string[] => fold(typed).split(/\s+/).filter(Boolean);

export const holdsAny = (text: string, terms: readonly string[]): boolean =>
  terms.some((term) => fold(text).includes(term));

function excerptOf(text: string, terms: readonly string[]): string {
  const words = text.split(' ');
  const start = Math.max(words.findIndex((word) => holdsAny(word, terms)) - WORDS_BEFORE, 0);
  const end = start + WORDS_SHOWN;
  return `${start > 0 ? '… ' : ''}${words.slice(start, end).join(' ')}${end < words.length ? ' …' : ''}`;
}

/** The sections that hold every term. A term in a heading counts most. */
export function searchManual(articles: readonly Article[], terms: readonly string[]): Hit[] {
  const scored = articles.flatMap((article) =>
    article.sections.flatMap((section) => {
      const [title, text] = [fold(section.title), fold(section.text)];
      const scores = terms.map(
        (term) => (title.includes(term) ? TITLE_WEIGHT : 0) + text.split(term).length - 1,
      );
      return scores.includes(0) ? [] : { article, section, score: scores.reduce((sum, one) => sum + one, 0) };
    }),
  );
  return scored
    .sort((a, b) => b.score - a.score)
    .map(({ article, section }) => ({ article, section, excerpt: excerptOf(section.text, terms) }));
}
