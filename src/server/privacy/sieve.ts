// SQL that lets through the few texts that may mention a person, since the server's JavaScript is too slow to read all.
import { type Identity, spellingsOf } from '@/domain/privacy/mentions';
import { fullNameIn, keyOf, wordsOf } from '@/domain/privacy/nameMentions';
import { PHONE_GAPS, SHORTEST_PHONE, significantDigits } from '@/domain/privacy/phoneMentions';
import { fold, isPlainAscii } from '@/domain/text';
import type { Parameters } from '@/server/pocketbase';
import { quoted } from '@/server/sql';

const ACCENTED = '\u00c0-\u024f\u1e00-\u1eff';

function globOf(word: string): string {
  const classOf = (letter: string): string =>
    `[${letter}${letter.toUpperCase()}${fold(letter)}${isPlainAscii(letter) ? ACCENTED : ''}]`;
  return `*${Array.from(word, classOf).join('')}*`;
}

function globsOf(word: string): string[] {
  const lower = word.toLowerCase();
  const umlautsSpelled = fold(lower.replace(/[äöüø]/g, '$&e'));
  const sharp = fold(lower).replace(/ss/g, 'ß');
  return [...new Set([lower, fold(lower), keyOf(lower), umlautsSpelled, sharp])].map(globOf);
}

const withoutGaps = (text: string): string =>
  Array.from(PHONE_GAPS).reduce((sql, gap) => `replace(${sql}, ${quoted(gap)}, '')`, text);

export interface Sieve {
  /** A condition on an SQL expression for a text. */
  passes(text: string): string;
  parameters: Parameters;
}

export function sieveFor(people: readonly Identity[]): Sieve {
  const parameters: Parameters = {};
  function bind(value: string): string {
    const name = `sieve${Object.keys(parameters).length}`;
    parameters[name] = value;
    return `{:${name}}`;
  }
  const names = spellingsOf(people, 'name')
    .flatMap((name) => fullNameIn(name) ?? [])
    // Half of a surrogate pair is no text to SQLite.
    .map((name) => wordsOf(name.replace(/[\ud800-\udfff]/g, '')).map((word) => globsOf(word).map(bind)));
  const emails = spellingsOf(people, 'email').map((email) => bind(email.toLowerCase()));
  const tails = spellingsOf(people, 'phone')
    .map((phone) => significantDigits(phone).slice(-SHORTEST_PHONE))
    .filter((tail) => tail.length === SHORTEST_PHONE)
    .map(bind);

  function passes(text: string): string {
    const hasWord = (globs: string[]): string =>
      `(${globs.map((one) => `${text} GLOB ${one}`).join(' OR ')})`;
    const tests = [
      ...names.map((words) => words.map(hasWord).join(' AND ') || 'true'),
      ...emails.map((email) => `instr(lower(${text}), ${email})`),
      ...tails.map((tail) => `instr(${withoutGaps(text)}, ${tail})`),
    ];
    return `(${text} != '' AND (${tests.join(' OR ') || 'false'}))`;
  }
  return { passes, parameters };
}
