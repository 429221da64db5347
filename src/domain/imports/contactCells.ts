// A profile has one email and one phone. A file may have several, in one cell or in further columns.
import { checkFields } from '@/domain/validation/rules';
import { PROFILE_RULES } from '@/domain/validation/profileRules';
import { readPhone } from './cells/phones';
import { CUSTOM, FURTHER_CONTACTS } from './fields';
import { type Cell, retarget } from './plan';

/** A slash also stands within a number, so it parts two only where each side is long enough to be one. */
const BETWEEN_CONTACTS =
  / *(?::::|;(?!ext=)|\n|, (?=[+\d(]|\S+@)|(?<=(?:\d\D{0,2}){9})\/(?=(?:\D{0,3}\d){9})|(?<=@\S+) \/ ) */;

export const bareEmail = (text: string): string => text.replace(/^mailto:|^.*<(?=.*>$)|>$/gi, '');

/** The first usable contact becomes the field, and the others custom fields. `keyOf` is undefined for an unusable one. */
function choose(cells: readonly Cell[], field: 'email' | 'phone', keyOf: (text: string) => unknown): Cell[] {
  const own = [field, FURTHER_CONTACTS[field]].flatMap((target) =>
    cells.filter(({ column }) => column.target === target),
  );
  const listed = own.flatMap((cell) =>
    cell.text
      .split(BETWEEN_CONTACTS)
      .filter(Boolean)
      .map((text) => ({ cell, text })),
  );
  const chosen = (listed.length > 1 && listed.find(({ text }) => keyOf(text))) || listed[0];
  if (!chosen) return [];
  const isRepeat = (text: string): boolean =>
    text === chosen.text || (keyOf(text) ?? text) === keyOf(chosen.text);
  const others = own.flatMap((cell) => {
    const texts = listed.filter((one) => one.cell === cell && !isRepeat(one.text)).map(({ text }) => text);
    const { title } = cell.column;
    return texts.length > 0
      ? retarget(
          { ...cell, text: texts.join('; ') },
          CUSTOM,
          cell === chosen.cell ? `${title} (more)` : title,
        )
      : [];
  });
  return [retarget({ ...chosen.cell, text: chosen.text }, field), ...others];
}

const CONTACT_TARGETS = Object.entries(FURTHER_CONTACTS).flat();

export const withOneContactEach = (cells: readonly Cell[], phoneRegion: string): Cell[] =>
  [
    ...cells.filter(({ column }) => !CONTACT_TARGETS.includes(column.target)),
    ...choose(cells, 'email', (text) => checkFields(PROFILE_RULES, { email: bareEmail(text) }).values.email),
    ...choose(cells, 'phone', (text) => readPhone(text, phoneRegion)),
  ].sort((a, b) => a.column.index - b.column.index);
