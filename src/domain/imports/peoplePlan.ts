import { mergeConsents } from '@/domain/consent';
import type { Id } from '@/domain/ids';
import { nameOf } from '@/domain/profile';
import { newSinceMerges } from '@/domain/privacy/unmerged';
import { withAsks } from './asks';
import { isRounded } from './cells/refs';
import type { Column } from './columns';
import { readContract } from './contractRow';
import { currentContract, type ListedContract, withContract } from './contracts';
import { CONTRACT } from './fields';
import { ascendingIds, type Directory, hasKey, idFrom } from './identity';
import { agreement, differ, isPoorerName, type Traits } from './likeness';
import { aboutRespelling, type Cell, type Entry, type Plan, planRows, type Setting } from './plan';
import { readProfile } from './profileRow';
import type { ImportedPerson as Person } from './requests';
import { placeOf, quote, type Table } from './table';

/** Later cells win, but a later row takes back no withdrawal, suspension or block of an earlier one. */
function merged(earlier: Person, later: Person): Person {
  const person = { ...earlier, ...later };
  if (later.custom) person.custom = { ...earlier.custom, ...later.custom };
  if (later.consent) person.consent = mergeConsents([], later.consent, earlier.consent ?? []);
  if (later.neverIntroduce)
    person.neverIntroduce = [...new Set([...(earlier.neverIntroduce ?? []), ...later.neverIntroduce])];
  if (later.notes) person.notes = [...new Set([...(earlier.notes ?? []), ...later.notes])];
  if (later.asks) person.asks = withAsks(earlier.asks ?? [], later.asks);
  if (earlier.status === 'suspended') person.status = earlier.status;
  return person;
}

/** The same for the same values, in any column order. */
const fingerprint = ({ custom = {}, givenName, ...fields }: Person): string =>
  JSON.stringify([Object.entries(fields).sort(), Object.entries(custom).sort()]);

type Identity = { id: Id; by?: string; warning?: string } | { refusal: string };

/** For a ref that nobody has, and that a spreadsheet may have made of another. */
function doubtAboutRef(
  { ref = '', ...traits }: Traits,
  people: Directory,
  nextId: () => Id,
): Identity | undefined {
  if (isRounded(ref))
    return { refusal: `A spreadsheet has rounded the ref to ${quote(ref)}. Save its column as text.` };
  const alike = people.withSameNumber(ref);
  if (!alike || differ(traits, alike)) return undefined;
  return agreement(traits, alike) > 0
    ? { refusal: `Nobody has the ref ${quote(ref)}. ${aboutRespelling(alike)}` }
    : { id: nextId(), warning: `added ${quote(ref)} as a new person. ${aboutRespelling(alike)}` };
}

function identify(
  person: Person,
  traits: Traits,
  people: Directory,
  planned: ReadonlyMap<Id, Entry>,
  nextId: () => Id,
): Identity {
  const exported = person.id && people.survivorOf(person.id);
  if (exported && people.isStored(exported)) return { id: exported, by: 'id' };
  const found = people.find(traits);
  // Rows of our own export are different people, whatever they share.
  if (found && 'id' in found && !(person.id && found.by !== 'ref' && planned.has(found.id))) return found;
  if (person.id) return { id: person.id };
  const doubt = doubtAboutRef(traits, people, nextId);
  if (doubt) return doubt;
  if (!found)
    return hasKey(traits)
      ? { id: nextId() }
      : { id: people.survivorOf(idFrom(fingerprint(person))), by: 'cells' };
  if (!('sharedWith' in found))
    return { refusal: `Several people have this ${found.by}. Add the person’s full name or ref.` };
  return {
    id: nextId(),
    warning: `kept apart from ${quote(nameOf(found.sharedWith))}, who has the same ${found.by}. If they are one person, merge them under Duplicates.`,
  };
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
  const contracts = new Map<Entry, ListedContract[]>();
  const nextId = ascendingIds();
  const isOfContract = ({ column }: Cell): boolean => withContracts && column.target in CONTRACT;
  const plan = planRows(table, columns, (cells, line, { entries, merged: joined, warnings }) => {
    const reading = readProfile(
      cells.filter((cell) => !isOfContract(cell)),
      setting,
    );
    if ('refusal' in reading) return reading.refusal;
    const written = reading.values;
    const traits = people.traitsOf(written);
    const identity = identify(written, traits, people, planned, nextId);
    if ('refusal' in identity) return identity.refusal;
    const { id, by, warning = [] } = identity;
    const sale = withContracts ? readContract(cells.filter(isOfContract), setting) : undefined;
    for (const text of reading.warnings.concat(sale?.warnings ?? [], warning)) warnings.push({ line, text });

    if ((by === 'email' || by === 'phone') && isPoorerName(written.name ?? '', people.nameOf(id) ?? '')) {
      delete written.name;
      delete traits.name;
    }
    const person = newSinceMerges<Person>(written, people.beforeMerges(id));
    const isPastMerge = person !== written;
    people.add(id, isPastMerge ? people.traitsOf(person) : traits);
    person.id = id;
    let entry = planned.get(id);
    if (entry) {
      entry.values = merged(entry.values, person);
      joined.push({ line, text: `merged into ${placeOf(table, entry.line)}, which is the same person.` });
    } else {
      entry = { line, values: person, foundBy: isPastMerge ? 'merge' : people.isStored(id) ? by : 'new' };
      planned.set(id, entry);
      entries.push(entry);
    }
    if (sale) contracts.set(entry, withContract(contracts.get(entry) ?? [], { ...sale.contract, line }));
    return undefined;
  });
  contracts.forEach((listed, { values }) => {
    const { contract, warnings } = currentContract(listed, setting.now.today, table);
    values.contract = contract;
    plan.warnings.push(...warnings);
  });
  return plan;
}

export const planProfiles = (table: Table, columns: readonly Column[], setting: Setting): Plan =>
  planPeople(table, columns, setting, false);

export const planCustomers = (table: Table, columns: readonly Column[], setting: Setting): Plan =>
  planPeople(table, columns, setting, true);
