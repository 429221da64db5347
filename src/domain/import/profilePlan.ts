import { type Id, newId } from '@/domain/ids';
import { IDENTIFYING_FIELDS, type Profile } from '@/domain/profile';
import { listOf } from '@/domain/text';
import type { Now } from '@/domain/validation/rules';
import { filledCells, misfit, recogniseColumns } from './columns';
import { Directory, hasKey, idFromCells, type KnownPerson, phoneKey } from './identity';
import { PROFILE_FIELDS, readProfile } from './profileRow';
import { type Entry, type Plan, quote, skipping, type Table, UnreadableFile, type Warning } from './table';

type Values = Partial<Profile>;

const merged = (earlier: Values, later: Values): Values => ({
  ...earlier,
  ...later,
  ...(later.custom && { custom: { ...earlier.custom, ...later.custom } }),
});

/** One entry a person: written row by row, two rows that disagree would change them at every import. */
export function planProfiles({ header, rows }: Table, known: Iterable<KnownPerson>, now: Now): Plan<Values> {
  const columns = recogniseColumns(header, PROFILE_FIELDS);
  if (!IDENTIFYING_FIELDS.some((needed) => columns.some(({ field }) => field === needed)))
    throw new UnreadableFile(
      `Line ${header.line} must be the header, with a column called ${listOf(IDENTIFYING_FIELDS, 'or')}. ` +
        `It reads ${quote(header.cells.join(', '))}.`,
    );

  const directory = new Directory(known);
  const entries = new Map<Id, Entry<Values>>();
  const warnings: Warning[] = [];
  for (const row of rows) {
    const { line } = row;
    const warn = (text: string): number => warnings.push({ line, text });
    const cells = filledCells(row, columns);
    const unfit = misfit(row, header);
    const reading = unfit ? { refusal: unfit } : readProfile(cells, now);
    if ('refusal' in reading) {
      warnings.push(skipping(line, reading.refusal));
      continue;
    }
    const { values, losses } = reading;
    for (const loss of losses) warn(`left out ${loss}`);
    if (values.phone && !phoneKey(values.phone))
      warn(`kept phone ${quote(values.phone)}, but it is no number that identifies anyone.`);

    const id = directory.find(values) ?? (hasKey(values) ? newId() : idFromCells(cells));
    directory.add({ ...values, id });
    const earlier = entries.get(id);
    if (earlier) warn(`merged into line ${earlier.line}, which is the same person.`);
    entries.set(id, { line: earlier?.line ?? line, values: merged(earlier?.values ?? { id }, values) });
  }
  return { entries: [...entries.values()], warnings };
}
