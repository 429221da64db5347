// Which changes to the collections are refused. The preview of an import and the server's guard share it.
import { COLLECTION_NAMES } from './collections';

interface FieldSchema extends Record<string, unknown> {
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
  ...new Set([...COLLECTION_NAMES, 'events', 'doorbell', 'logPages', 'displays']),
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

/** As PocketBase pairs them: by id where there is one, else by name. */
export const counterpart = <Item extends { id?: string; name: string }>(
  { id, name }: Item,
  among: readonly Item[] = [],
): Item | undefined =>
  among.find((other) => id && other.id === id) ?? among.find((other) => other.name === name);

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
