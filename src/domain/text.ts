/** Letters that Unicode does not split into a base and an accent. */
const PLAIN_SPELLING: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ł: 'l',
  ı: 'i',
  ς: 'σ',
};

// The server's engine compiles a pattern inside a function anew for each text that is not ASCII.
const ACCENTS = /[\u0300-\u036f]/g;
const UNSPLIT_LETTERS = /[ßæœøđðþłıς]/g;
const BEYOND_ASCII = /[^ -~]/;

export const isPlainAscii = (text: string): boolean => !BEYOND_ASCII.test(text);

/** Text without case or accents, for sorting and searching. The server's engine has no `\p{M}`. */
export const fold = (text: string): string =>
  isPlainAscii(text)
    ? text.toLowerCase()
    : text
        .toLowerCase()
        .normalize('NFKD')
        .replace(ACCENTS, '')
        .replace(UNSPLIT_LETTERS, (letter) => PLAIN_SPELLING[letter] ?? letter)
        .normalize('NFC');

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** `a, b or c` */
export const listOf = (words: readonly string[], joiner: 'and' | 'or'): string =>
  words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${joiner} ${words[words.length - 1]}`;
