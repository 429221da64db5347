import type { Id } from '@/domain/ids';
import type { Profile } from '@/domain/profile';
import { newSinceMerges } from '@/domain/privacy/unmerged';
import type { Column } from './columns';
import { readContract } from './contractRow';
import { CONTRACT } from './fields';
import type { Table } from './file';
import { ascendingIds, type Directory, hasKey, idFrom, type Keys } from './identity';
import { type Cell, type Entry, type Plan, planRows, type Setting } from './plan';
import { readProfile } from './profileRow';
import type { ImportedContract } from './requests';

type Person = Partial<Profile> & { contract?: ImportedContract };

const merged = (earlier: Person, later: Person): Person => ({
  ...earlier,
  ...later,
  ...(later.custom && { custom: { ...earlier.custom, ...later.custom } }),
  ...(later.contract && { contract: { ...earlier.contract, ...later.contract } }),
});

/** The same for the same values, in any column order. */
const fingerprint = ({ custom = {}, contract, ...fields }: Person): string =>
  JSON.stringify([Object.entries(fields).sort(), Object.entries(custom).sort()]);

function identify(
  person: Person,
  keys: Keys,
  people: Directory,
  planned: ReadonlyMap<Id, Entry>,
  nextId: () => Id,
): { id: Id; by?: string } {
  const exported = person.id && people.survivorOf(person.id);
  if (exported && people.isStored(exported)) return { id: exported, by: 'id' };
  const found = people.find(keys);
  // Rows of our own export are different people, whatever they share.
  if (person.id && found?.by !== 'ref' && (!found || planned.has(found.id))) return { id: person.id };
  if (found ?? hasKey(keys)) return found ?? { id: nextId() };
  return { id: people.survivorOf(idFrom(fingerprint(person))), by: 'cells' };
}

/** One entry a person: written row by row, two rows that disagree would change them at every import. */
function planPeople(
  table: Table,
  columns: readonly Column[],
  setting: Setting,
  withContracts: boolean,
): Plan {
  const { people } = setting;
  const planned = new Map<Id, Entry>();
  const nextId = ascendingIds();
  const isOfContract = ({ column }: Cell): boolean => withContracts && column.target in CONTRACT;
  return planRows(table, columns, (cells, line, plan) => {
    const reading = readProfile(
      cells.filter((cell) => !isOfContract(cell)),
      setting,
    );
    if ('refusal' in reading) return reading.refusal;
    const sale = withContracts ? readContract(cells.filter(isOfContract), setting) : undefined;
    for (const text of [...reading.warnings, ...(sale?.warnings ?? [])]) plan.warnings.push({ line, text });

    const written: Person = sale ? { ...reading.values, contract: sale.contract } : reading.values;
    const keys = people.keysOf(written);
    const { id, by } = identify(written, keys, people, planned, nextId);
    const person = newSinceMerges<Person>(written, people.beforeMerges(id));
    const isSettled = person !== written;
    people.add(id, isSettled ? people.keysOf(person) : keys);
    person.id = id;
    const earlier = planned.get(id);
    if (earlier) {
      earlier.values = merged(earlier.values, person);
      plan.merged.push({ line, text: `merged into line ${earlier.line}, which is the same person.` });
    } else {
      const entry = { line, values: person, foundBy: isSettled ? 'merge' : people.isStored(id) ? by : 'new' };
      planned.set(id, entry);
      plan.entries.push(entry);
    }
    return undefined;
  });
}

export const planProfiles = (table: Table, columns: readonly Column[], setting: Setting): Plan =>
  planPeople(table, columns, setting, false);

export const planCustomers = (table: Table, columns: readonly Column[], setting: Setting): Plan =>
  planPeople(table, columns, setting, true);
