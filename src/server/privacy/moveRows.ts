import type { AnyRow, CollectionName } from '@/domain/collections';
import type { Id } from '@/domain/ids';
import { MERGE_RULES, type MergeRule } from '@/domain/privacy/mergeRules';
import type { App, Parameters } from '@/server/pocketbase';
import { execute, selectJson } from '@/server/sql';
import { type Referrer, referrersOf, rewrite, rowsNaming, rowsWhere } from './references';

const UNIQUE_KEYS = `
  SELECT json_group_array(json((SELECT json_group_array(name) FROM pragma_index_info(list.name))))
  FROM pragma_index_list({:name}) AS list WHERE "unique" AND origin = 'c'`;

/** The row that a unique index would not allow beside this one. */
function rivalOf(app: App, name: string, keys: readonly string[][], row: AnyRow): AnyRow | undefined {
  const rivals = keys
    .filter((key) => key.every((field) => row[field] !== '' && row[field] !== undefined))
    .flatMap((key) => {
      const condition = key.map((field) => `"${field}" = {:${field}}`).join(' AND ');
      const values = Object.fromEntries(key.map((field) => [field, row[field]])) as Parameters;
      return rowsWhere(app, name, `${condition} AND id != {:id}`, { ...values, id: row.id });
    });
  return rivals[0];
}

/** `successors` gains each row that another has absorbed, so that what referred to it follows. */
function moveCollection(app: App, referrer: Referrer, survivor: Id, successors: Map<Id, Id>): Id[] {
  const { name, people, references } = referrer;
  const rule = (MERGE_RULES[name as CollectionName] ?? {}) as MergeRule;
  const keys = selectJson<string[][]>(app, UNIQUE_KEYS, { name }) ?? [];
  const left: Id[] = [];
  for (const row of rowsNaming(app, name, references, [...successors.keys()])) {
    const repointed = { ...row };
    for (const field of references) repointed[field] = successors.get(row[field] as Id) ?? row[field];
    const moved = rule.respell?.(repointed) ?? repointed;
    const isBetweenTwins = people.filter((field) => moved[field] === survivor).length > 1;
    const rival = isBetweenTwins ? undefined : rivalOf(app, name, keys, moved);
    if (!isBetweenTwins && !rival) rewrite(app, name, row, moved);
    else if (rule.givesUp) rewrite(app, name, row, { ...moved, [rule.givesUp]: '' });
    else {
      left.push(row.id);
      if (!rival) continue;
      successors.set(row.id, rival.id);
      rewrite(app, name, rival, { ...rule.clash?.(rival, moved), id: rival.id, created: rival.created });
    }
  }
  return left;
}

function moveInLists(app: App, { name, lists }: Referrer, twin: Id, survivor: Id): void {
  for (const field of lists)
    for (const row of rowsWhere(app, name, `instr("${field}", {:twin})`, { twin })) {
      const listed = (row[field] as Id[]).map((id) => (id === twin ? survivor : id));
      rewrite(app, name, row, { [field]: [...new Set(listed)] });
    }
}

/** A person can have thousands of swipes, so those that clash with none of the survivor's move in one statement. */
function moveLoneSwipes(app: App, twin: Id, survivor: Id): void {
  const move = (own: string, other: string): string => `
    UPDATE swipes SET ${own} = {:survivor} WHERE ${own} = {:twin} AND ${other} != {:survivor}
      AND NOT EXISTS (SELECT 1 FROM swipes AS rival WHERE rival.${own} = {:survivor} AND rival.${other} = swipes.${other})`;
  for (const sql of [move('swiper', 'target'), move('target', 'swiper')])
    execute(app, sql, { twin, survivor });
}

/** Hands the twin's rows to the survivor. Gives those left to delete: absorbed ones, and those between the two. */
export function moveRows(app: App, twin: Id, survivor: Id): [collection: string, ids: Id[]][] {
  const successors = new Map([[twin, survivor]]);
  return referrersOf(app).map((referrer) => {
    moveInLists(app, referrer, twin, survivor);
    if (referrer.name === 'swipes') moveLoneSwipes(app, twin, survivor);
    return [referrer.name, moveCollection(app, referrer, survivor, successors)];
  });
}
