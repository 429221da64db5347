// SQL that lets through the few rows that may mention a person, since the server's JavaScript is too slow to read all.
// A GLOB that begins with a plain letter is some twenty times quicker than one that begins with a class of letters.
// So the first kind reads everything, and the second only what has passed the first or holds accents.
import { type Identity, spellingsOf } from '@/domain/privacy/mentions';
import { fullNameIn, keyOf, wordsOf } from '@/domain/privacy/nameMentions';
import { PHONE_GAPS, SHORTEST_PHONE, significantDigits } from '@/domain/privacy/phoneMentions';
import { fold, isPlainAscii } from '@/domain/text';
import type { Parameters } from '@/server/pocketbase';
import { quoted } from '@/server/sql';

const ACCENTED = '\u00c0-\u024f\u1e00-\u1eff';

/** Without these, "An Le" would be found in nearly every text. An e may follow, as in "Malmoe". */
const [WORD_START, WORD_END] = ['[^a-z]', '[^a-df-z]'];

/** Turns a value into a parameter, and gives the SQL for it. */
type Bind = (value: string) => string;

function variantsOf(word: string): string[] {
  const lower = word.toLowerCase();
  const umlautsSpelled = fold(lower.replace(/[äöüø]/g, '$&e'));
  const sharp = fold(lower).replace(/ss/g, 'ß');
  return [...new Set([lower, fold(lower), keyOf(lower), umlautsSpelled, sharp])];
}

const classOf = (letter: string): string =>
  `[${letter}${letter.toUpperCase()}${fold(letter)}${isPlainAscii(letter) ? ACCENTED : ''}]`;

function globOf(variant: string, start: string): string {
  const letters = Array.from(variant, classOf).join('');
  // Other scripts may put no gap between words.
  return isPlainAscii(fold(variant)) ? `*${start}${letters}${WORD_END}*` : `*${letters}*`;
}

function hasName(name: string, bind: Bind): string {
  // Half of a surrogate pair is no text to SQLite. The longest word goes first, since it is likely the rarest.
  const words = wordsOf(name.replace(/[\ud800-\udfff]/g, '')).sort((a, b) => b.length - a.length);
  function hasEveryWord(text: string, globsOf: (variants: string[]) => string[]): string {
    const hasWord = (word: string): string =>
      globsOf(variantsOf(word))
        .map((glob) => `${text} GLOB ${bind(glob)}`)
        .join(' OR ') || 'false';
    return words.map((word) => `(${hasWord(word)})`).join(' AND ') || 'true';
  }
  const plainly = hasEveryWord('text', (all) => all.filter(isPlainAscii).map((one) => `*${one}${WORD_END}*`));
  const withAccents = hasEveryWord('accented', (all) => all.map((one) => globOf(one, '')));
  const asWholeWords = hasEveryWord('text', (all) => all.map((one) => globOf(one, WORD_START)));
  // In JSON, an escape such as \n puts a letter before a word.
  return `(${plainly} OR ${withAccents}) AND (instr(text, '\\') OR ${asWholeWords})`;
}

const WITHOUT_GAPS = Array.from(PHONE_GAPS).reduce(
  (sql, gap) => `replace(${sql}, ${quoted(gap)}, '')`,
  'text',
);

/** Taking the gaps out is slow, so it is done only where the digits come in the right order. */
const hasDigits = (digits: string, bind: Bind): string =>
  `text GLOB ${bind(`*${Array.from(digits).join('*')}*`)} AND instr(${WITHOUT_GAPS}, ${bind(digits)})`;

export interface Sieve {
  /** A condition on SQL expressions for the texts of one row. */
  passes(texts: readonly string[]): string;
  parameters: Parameters;
}

export function sieveFor(people: readonly Identity[]): Sieve {
  const parameters: Parameters = {};
  let bound = 0;
  function bind(value: string): string {
    const name = `sieve${(bound += 1)}`;
    parameters[name] = value;
    return `{:${name}}`;
  }
  const tests = [
    ...spellingsOf(people, 'name')
      .flatMap((name) => fullNameIn(name) ?? [])
      .map((name) => hasName(name, bind)),
    ...spellingsOf(people, 'email').map((email) => `instr(text, ${bind(email.toLowerCase())})`),
    ...spellingsOf(people, 'phone')
      .map((phone) => significantDigits(phone).slice(-SHORTEST_PHONE))
      .filter((tail) => tail.length === SHORTEST_PHONE)
      .map((tail) => hasDigits(tail, bind)),
  ];

  function passes(texts: readonly string[]): string {
    if (tests.length === 0) return 'false';
    const joined = (parts: readonly string[]): string => `' ' || concat_ws(' ', ${parts.join(', ')}) || ' '`;
    const accented = texts.map((one) => `iif(length(${one}) < octet_length(${one}), ${one}, NULL)`);
    // Without the LIMIT, SQLite would join the texts anew for each test.
    const row = `SELECT lower(${joined(texts)}) AS text, ${joined(accented)} AS accented LIMIT 1`;
    const hasText = texts.map((one) => `${one} != ''`).join(' OR ');
    return `((${hasText}) AND EXISTS (SELECT 1 FROM (${row}) WHERE ${tests.join(' OR ')}))`;
  }
  return { passes, parameters };
}
