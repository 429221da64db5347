import type { Id } from '@/domain/ids';
import { pastTimeProblem } from '@/domain/validation/swipeRules';
import type { Values } from '@/domain/values';
import { choices } from './cells/words';
import type { Column } from './columns';
import { readMatchmaker } from './contractRow';
import {
  aboutCell,
  type Cell,
  type CellReader,
  moment,
  type Plan,
  planRows,
  readCell,
  readPerson,
  type Setting,
} from './plan';
import { PAST_NOTE_RULES } from './requests';
import { placeOf, type Table } from './table';

const readKind = choices({
  call: 'phone, phone call, telephone, anruf, telefon, telefonat, appel, llamada',
  interview: 'erstgesprach, entretien, entrevista',
});

/** Any other kind, such as an email, is a plain note. */
const READERS: Record<string, CellReader> = { at: moment, kind: (text) => readKind(text) ?? '' };

const NAMING = ['ref', 'email', 'phone', 'name'];

/** By the strongest cell. The name tells apart two who share an email or a phone. */
function personOf(cells: readonly Cell[], setting: Setting): Id | { refusal: string } {
  const [cell, ...weaker] = NAMING.flatMap(
    (field) => cells.find(({ column }) => column.target === field) ?? [],
  );
  if (!cell) return { refusal: 'A note needs the ref, email, phone or name of its person.' };
  const { people } = setting;
  if (cell.column.target !== 'ref' && weaker.length > 0) {
    const traits = Object.fromEntries([cell, ...weaker].map(({ column, text }) => [column.target, text]));
    const found = people.find(people.traitsOf(traits));
    if (found && 'id' in found) return found.id;
    if (found)
      return { refusal: aboutCell(cell, 'No one profile has it under this name. Name the person by ref.') };
  }
  const named = readPerson(cell, setting);
  return 'value' in named ? named.value : { refusal: aboutCell(cell, named.problem) };
}

export function planNotes(table: Table, columns: readonly Column[], setting: Setting): Plan {
  const lines = new Map<string, number>();
  return planRows(table, columns, (cells, line, { entries, merged, warnings }) => {
    const profile = personOf(cells, setting);
    if (typeof profile !== 'string') return profile.refusal;
    const values: Values = { profile };
    for (const cell of cells) {
      const { target } = cell.column;
      if (NAMING.includes(target)) continue;
      const result =
        target === 'author'
          ? readMatchmaker(cell, setting)
          : readCell(cell, READERS, PAST_NOTE_RULES, setting);
      const problem =
        'problem' in result
          ? result.problem
          : target === 'at' && pastTimeProblem(result.value as string, setting.now);
      if (problem && target !== 'author') return aboutCell(cell, problem);
      if (problem) warnings.push({ line, text: `left out ${aboutCell(cell, problem)}` });
      else if ('value' in result)
        values[target] =
          target === 'text' && values.text
            ? `${values.text as string}\n${cell.text}`
            : (values[target] ?? result.value);
    }
    if (!values.text) return 'A note needs some text.';
    const key = JSON.stringify([profile, values.at, values.text]);
    const earlier = lines.get(key);
    if (earlier) merged.push({ line, text: `skipped. It repeats ${placeOf(table, earlier)}.` });
    else {
      lines.set(key, line);
      entries.push({ line, values });
    }
    return undefined;
  });
}
