// What importing collections would do, worked out before it is sent.
import { type CollectionSchema, counterpart } from './schema';
import { sameValue } from './values';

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

const COMPARED_APART = ['id', 'name', 'fields', 'indexes', 'created', 'updated'];

const differing = (before: Record<string, unknown>, after: Record<string, unknown>): string[] =>
  Object.keys(after).filter((key) => !sameValue(before[key], after[key]));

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
