// What a change to the collections would do. The preview of an import and the server's guard share it.
import { COLLECTION_NAMES } from './collections';
import { sameValue } from './write';

export interface FieldSchema extends Record<string, unknown> {
  id?: string;
  name: string;
  type: string;
}

export interface CollectionSchema extends Record<string, unknown> {
  id?: string;
  name: string;
  type?: string;
  system?: boolean;
  fields?: FieldSchema[];
  indexes?: string[];
}

export const NEEDED_COLLECTIONS: readonly string[] = [
  ...new Set([...COLLECTION_NAMES, 'events', 'doorbell', 'displays']),
];

export const RULES = ['list', 'view', 'create', 'update', 'delete', 'auth', 'manage'].map(
  (action) => `${action}Rule`,
);

/** What the log's events, or the privacy of a file, depend on. */
const FIELD_ESSENTIALS = [
  'name',
  'type',
  'hidden',
  'protected',
  'maxSelect',
  'collectionId',
  'cascadeDelete',
];

const COMPARED_APART = ['id', 'name', 'fields', 'indexes', 'created', 'updated'];

/** As PocketBase pairs them: by id where there is one, else by name. */
const counterpart = <Item extends { id?: string; name: string }>(
  { id, name }: Item,
  among: readonly Item[] = [],
): Item | undefined =>
  among.find((other) => id && other.id === id) ?? among.find((other) => other.name === name);

const differing = (before: Record<string, unknown>, after: Record<string, unknown>): string[] =>
  Object.keys(after).filter((key) => !sameValue(before[key], after[key]));

export const cannotLose = (collection: string): string =>
  `The log needs the collection "${collection}": it cannot be renamed or deleted.`;

function objectionsTo(before: CollectionSchema, after: CollectionSchema | undefined): string[] {
  const { name, fields = [], indexes = [] } = before;
  if (after?.name !== name || after.id !== before.id) return [cannotLose(name)];
  const lostFields = fields.filter((field) => {
    const kept = after.fields?.find(({ id }) => id === field.id);
    return !kept || FIELD_ESSENTIALS.some((key) => key in kept && kept[key] !== field[key]);
  });
  const lostIndexes = indexes.filter(
    (index) => /^CREATE UNIQUE/i.test(index) && !after.indexes?.includes(index),
  );
  return [
    ...lostFields.map((field) => `The log needs the field "${name}.${field.name}" as it is.`),
    ...RULES.filter((rule) => before[rule] !== after[rule]).map(
      (rule) => `The ${rule} of "${name}" decides who gets at the agency's data: it cannot be changed.`,
    ),
    ...(lostIndexes.length > 0
      ? [`The unique indexes of "${name}" keep out duplicates: they must stay.`]
      : []),
  ];
}

/** Why the collections may not go from `before` to `after`. Adding to them is always allowed. */
export const objections = (
  before: readonly CollectionSchema[],
  after: readonly CollectionSchema[],
): string[] =>
  before
    .filter(({ name }) => NEEDED_COLLECTIONS.includes(name))
    .flatMap((collection) => objectionsTo(collection, counterpart(collection, after)));

function merged(
  stored: CollectionSchema,
  imported: CollectionSchema,
  deleteMissing: boolean,
): CollectionSchema {
  const given = (imported.fields ?? stored.fields ?? []).map((field) => ({
    id: counterpart(field, stored.fields)?.id,
    ...field,
  }));
  const kept = stored.fields?.filter(
    (field) => !counterpart(field, given) && (field.system || !deleteMissing),
  );
  return { ...stored, ...imported, fields: [...given, ...(kept ?? [])] };
}

/** The collections as PocketBase would leave them. It never deletes what is marked `system`. */
export function afterImport(
  current: readonly CollectionSchema[],
  imported: readonly CollectionSchema[],
  deleteMissing: boolean,
): CollectionSchema[] {
  const untouched = current.filter((one) => !counterpart(one, imported) && (one.system || !deleteMissing));
  const touched = imported.map((one) => {
    const stored = counterpart(one, current);
    return stored ? merged(stored, one, deleteMissing) : one;
  });
  return [...untouched, ...touched];
}

export interface Difference {
  collection: string;
  change: 'added' | 'changed' | 'deleted';
  details: string[];
}

function detailsOf(before: CollectionSchema, after: CollectionSchema): string[] {
  const fields = (after.fields ?? []).flatMap((field) => {
    const old = counterpart(field, before.fields);
    if (!old) return `Adds the field ${field.name}`;
    const keys = differing(old, field);
    return keys.length > 0 ? `Changes the field ${old.name}: ${keys.join(', ')}` : [];
  });
  const lost = (before.fields ?? []).filter((field) => !counterpart(field, after.fields));
  return [
    ...(before.name === after.name ? [] : [`Renames it to ${after.name}`]),
    ...fields,
    ...lost.map(({ name }) => `Deletes the field ${name} and its values`),
    ...(sameValue(before.indexes, after.indexes) ? [] : ['Changes its indexes']),
    ...differing(before, after).flatMap((key) => (COMPARED_APART.includes(key) ? [] : `Changes ${key}`)),
  ];
}

export function differences(
  before: readonly CollectionSchema[],
  after: readonly CollectionSchema[],
): Difference[] {
  const added = after.filter((one) => !counterpart(one, before));
  return [
    ...added.map(({ name, fields = [] }): Difference => ({
      collection: name,
      change: 'added',
      details: fields.map((field) => `Adds the field ${field.name}`),
    })),
    ...before.flatMap((old): Difference[] => {
      const next = counterpart(old, after);
      if (!next) return [{ collection: old.name, change: 'deleted', details: ['Deletes all its records'] }];
      const details = detailsOf(old, next);
      return details.length > 0 ? [{ collection: old.name, change: 'changed', details }] : [];
    }),
  ];
}
