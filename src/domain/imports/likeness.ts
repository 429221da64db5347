// Whether two records that share an email or a phone can be one person.
import type { Profile } from '@/domain/profile';
import { fold } from '@/domain/text';
import { yearOf } from '@/domain/time';

export type Traits = Partial<
  Pick<Profile, 'ref' | 'email' | 'phone' | 'name' | 'gender' | 'birthDate' | 'birthYear'>
>;

/** Spelt out, since the server's engine knows no `\p{L}`: spaces and punctuation, ASCII and other. */
const BETWEEN_WORDS = /[^a-z0-9\u00c0-\u1fff\u2070-\u2fff\u3040-\u30fa\u30fc-\uffff]+/;

/** In any order, so that "Müller, Anna" has the words of "anna mueller". */
export const nameWords = (name = ''): string[] =>
  fold(name)
    .replace(/['’]/g, '')
    .replace(/([aou])e/g, '$1')
    .split(BETWEEN_WORDS)
    .filter(Boolean)
    .sort();

const GENERATION = /^(?:jr|jnr|junior|snr|senior|ii|iii|iv)$/;

/** "Ruth" and "R. Sample" are short for "Ruth Sample". "John Sample" is not short for his son, the Jr. */
function isShortFor(short: readonly string[], full: readonly string[]): boolean {
  const left = [...full];
  for (const word of [...short].sort((a, b) => b.length - a.length)) {
    const place = left.findIndex((other) => other === word || (/^[a-z]$/.test(word) && other[0] === word));
    if (place < 0) return false;
    left.splice(place, 1);
  }
  return !left.some((word) => GENERATION.test(word));
}

function namesDiffer(a: Traits, b: Traits): boolean {
  if (!a.name || !b.name || a.name === b.name) return false;
  const [one, other] = [nameWords(a.name), nameWords(b.name)];
  return !isShortFor(one, other) && !isShortFor(other, one);
}

/** An age was true on the day that someone typed it, which may be years ago. */
const AGE_SLACK_YEARS = 5;

const dayFirst = (date: string): string => date.replace(/-(\d\d)-(\d\d)/, '-$2-$1');

function birthsDiffer(a: Traits, b: Traits): boolean {
  // A file that was read in the wrong date order is imported again to correct it.
  if (a.birthDate && b.birthDate) return a.birthDate !== b.birthDate && a.birthDate !== dayFirst(b.birthDate);
  const [one, other] = [a, b].map(({ birthDate, birthYear }) => (birthDate ? yearOf(birthDate) : birthYear));
  return Boolean(one && other && Math.abs(one - other) > AGE_SLACK_YEARS);
}

const clash = (a?: string, b?: string): boolean => Boolean(a && b && a !== b);

/** Under a name that fits, another phone is a new number. Where neither has a name, it is all there is to go by. */
export const differ = (a: Traits, b: Traits): boolean =>
  clash(a.ref, b.ref) ||
  clash(a.email, b.email) ||
  clash(a.gender, b.gender) ||
  birthsDiffer(a, b) ||
  namesDiffer(a, b) ||
  (clash(a.phone, b.phone) && !a.name && !b.name);

/** How much speaks for two records that do not differ being the same. */
export const agreement = (a: Traits, b: Traits): number =>
  (['email', 'phone', 'birthDate'] as const).filter((field) => a[field] && a[field] === b[field]).length +
  Number(Boolean(a.name) && nameWords(a.name).join() === nameWords(b.name).join());

const isOneCase = (name: string): boolean => name === name.toLowerCase() || name === name.toUpperCase();

/** "ruth sample" and "Ruth" do not replace "Ruth Sample". */
export function isPoorerName(name: string, held: string): boolean {
  const [letters, heldLetters] = [name, held].map((one) => nameWords(one).join('').length) as [
    number,
    number,
  ];
  return letters < heldLetters || (letters === heldLetters && isOneCase(name) && !isOneCase(held));
}
