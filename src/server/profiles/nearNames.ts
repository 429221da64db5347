// Names with one wrong letter. Each spelling is looked up in the index, so the cost does not grow with the pool.
import type { App } from '@/server/pocketbase';
import { anywhere, matching, startOfName } from './searchQuery';

const MOST_TERMS = 4;
const LETTERS = { fewest: 3, fewestAlone: 4, most: 20 };

/** In the spelling of `searchable`. */
const ALPHABETS = [
  'abcdefghijklmnopqrstuvwxyz',
  'абвгдежзиклмнопрстуфхцчшщъыьэюяіє',
  'αβγδεζηθικλμνξοπρστυφχψω',
  'אבגדהוזחטיךכלםמןנסעףפץצקרשת',
  'ءابتثجحخدذرزسشصضطظعغفقكلمنهويپچژگ',
].map((letters) => letters.split(''));

/** The word with a letter changed, left out, added, or swapped with the next. */
function nearSpellings(word: string): string[] {
  const alphabet = ALPHABETS.find((letters) => word.split('').every((one) => letters.includes(one))) ?? [];
  const spellings: string[] = [];
  for (let place = 0; alphabet.length > 0 && place <= word.length; place += 1) {
    const [before, from, after] = [word.slice(0, place), word.slice(place), word.slice(place + 1)];
    for (const letter of alphabet) spellings.push(before + letter + from, before + letter + after);
    spellings.push(before + after, before + after.slice(0, 1) + from.slice(0, 1) + after.slice(1));
  }
  return [...new Set(spellings)];
}

const findsAnyone = (app: App, query: string): boolean => matching(app, query, 1).length > 0;

/** A query for the names that fit once one letter of one term is put right. Empty when none can. */
export function nearName(app: App, typed: readonly string[]): string {
  const terms = typed.map((term) => term.replace(/[-'’]/g, ''));
  const fewest = terms.length > 1 ? LETTERS.fewest : LETTERS.fewestAlone;
  const options = (terms.length <= MOST_TERMS ? terms : []).flatMap((term, index) => {
    const others = terms.filter((_, other) => other !== index);
    const rest = others.length > 0 ? [startOfName(others)] : [];
    if (term.length < fewest || term.length > LETTERS.most || !rest.every((query) => findsAnyone(app, query)))
      return [];
    // Letters only, so none needs quotes, and in lower case none is an operator.
    const spellings = nearSpellings(term).join(' OR ');
    return spellings ? `(${[...rest, `name : (${spellings})`].join(' AND ')})` : [];
  });
  return options.join(' OR ');
}

/** A query for everyone whom a search for the terms finds. Empty when that is nobody. */
export const everyoneFound = (app: App, terms: readonly string[]): string =>
  terms.length === 0 || findsAnyone(app, anywhere(terms)) ? anywhere(terms) : nearName(app, terms);
