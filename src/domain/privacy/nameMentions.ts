// Finds a full name in any letter case, with or without accents, and with the surname first or last.
import { fold } from '@/domain/text';
import { type Span, spansOf } from './spans';

/** The server's engine has no `\p{L}`. In scripts that join words, each character counts as one. */
const WORD = /[0-9a-zA-Z\u00c0-\u052f\u1e00-\u1fff]+|[\u0530-\u1dff\u3040-\udfff]/g;

/** One word is a first name, which others share, and may be "May" or "Will". A Chinese name has no gaps. */
const FULL_NAME = /\S\s+\S|[\u3040-\ud7af]{2}/;

const TITLES = /^(\S{2,}\.\s+)+/;
const SPELLED_UMLAUT = /([aou])e/g;

/** A `+` is a space in a saved address. */
const PLAIN_GAP = /^[\s+'’-]*$/;

export const wordsOf = (text: string): string[] => text.match(WORD) ?? [];

/** The same for Müller, Mueller and MULLER. */
export const keyOf = (word: string): string => fold(word).replace(SPELLED_UMLAUT, '$1');

/** Without a title, and none for what is not a full name. */
export function fullNameIn(name: string): string | undefined {
  return [name.replace(TITLES, ''), name].find((one) => FULL_NAME.test(one) && wordsOf(one).length > 1);
}

function ordersOf(name: string): string[] {
  if (name.includes(',')) return [name, name.split(',').reverse().join(' ')];
  const parts = name.split(/\s+/);
  const turned = (at: number): string => [...parts.slice(at), ...parts.slice(0, at)].join(' ');
  return [name, turned(1), turned(-1)];
}

interface Word {
  key: string;
  span: Span;
  /** What stands between it and the word before. */
  gap: string;
}

const wordsIn = (text: string): Word[] =>
  spansOf(text, WORD).map((span, index, all) => ({
    key: keyOf(text.slice(...span)),
    span,
    gap: text.slice(all[index - 1]?.[1] ?? 0, span[0]),
  }));

/** "Garcia-Lopez" and "Anna-Maria" are other names than "Garcia" and "Maria". */
function isHyphenated(text: string, joined: Word | undefined, gap: string | undefined): boolean {
  const initial = joined ? text.charAt(joined.span[0]) : '';
  return gap === '-' && initial !== initial.toLowerCase();
}

export function nameFinder(names: readonly string[]): (text: string) => Span[] {
  const byFirstWord = new Map<string, Word[][]>();
  for (const spelling of new Set(names.flatMap((name) => fullNameIn(name) ?? []).flatMap(ordersOf))) {
    const words = wordsIn(spelling);
    const first = words[0]?.key ?? '';
    byFirstWord.set(first, [...(byFirstWord.get(first) ?? []), words]);
  }
  const fits = (found: Word | undefined, wanted: Word, index: number): boolean =>
    found?.key === wanted.key &&
    (index === 0 || PLAIN_GAP.test(found.gap) || found.gap.trim() === wanted.gap.trim());

  return (text) => {
    const words = byFirstWord.size > 0 ? wordsIn(text) : [];
    return words.flatMap((first, at) =>
      (byFirstWord.get(first.key) ?? []).flatMap((name): Span[] => {
        const [last, next] = [words[at + name.length - 1], words[at + name.length]];
        if (!last || !name.every((wanted, index) => fits(words[at + index], wanted, index))) return [];
        if (isHyphenated(text, words[at - 1], first.gap) || isHyphenated(text, next, next?.gap)) return [];
        return [[first.span[0], last.span[1]]];
      }),
    );
  };
}
