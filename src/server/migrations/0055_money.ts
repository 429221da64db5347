import type { App, Globals, Migrate } from '@/server/pocketbase';

declare const migrate: Migrate;
const { Collection, unmarshal } = globalThis as unknown as Globals;

const anyOf = (...roles: string[]): string =>
  `@request.auth.disabled = false && (${roles.map((role) => `@request.auth.role = "${role}"`).join(' || ')})`;

const EDITORS = anyOf('owner', 'matchmaker');

const texts = (...names: string[]): object[] => names.map((name) => ({ type: 'text', name }));
const amounts = (...names: string[]): object[] =>
  names.map((name) => ({ type: 'number', name, onlyInt: true }));
const system = (fields: object[]): object[] => fields.map((field) => ({ ...field, system: true }));

const ATTRIBUTION = texts('package', 'packageName', 'matchmaker', 'source');

const CONTRACT = {
  type: 'file',
  name: 'contract',
  protected: true,
  maxSelect: 1,
  maxSize: 20 * 1024 * 1024,
  mimeTypes: ['application/pdf', 'image/jpeg', 'image/png', 'image/webp', 'image/heic'],
};

const relation = (app: App, name: string, to: string): object => ({
  type: 'relation',
  name,
  collectionId: app.findCollectionByNameOrId(to).id,
});

/** Deleting a customer does not cascade: the rows stay, and lose their `customer` and `profile`. */
function create(
  app: App,
  name: string,
  rules: object,
  fields: object[],
  indexes: string[],
  unique: string[] = [],
): void {
  const collection = new Collection({
    type: 'base',
    name,
    listRule: EDITORS,
    viewRule: EDITORS,
    ...rules,
    fields: system([
      { type: 'autodate', name: 'created', onCreate: true },
      relation(app, 'customer', 'customers'),
      relation(app, 'profile', 'profiles'),
      ...fields,
    ]),
  });
  for (const columns of ['customer', 'profile', ...indexes])
    collection.addIndex(`idx_${name}_${columns.split(',')[0]}`, false, columns, '');
  for (const column of unique) collection.addIndex(`idx_${name}_${column}`, true, column, `${column} != ''`);
  app.save(collection);
}

function extend(app: App, name: string, fields: object[], rules: object = {}): void {
  const collection = app.findCollectionByNameOrId(name);
  collection.fields.addMarshaledJSON(JSON.stringify(system(fields)));
  unmarshal(rules, collection);
  app.save(collection);
}

/** A viewer reads packages without their price, and could otherwise find it by filtering or sorting. */
const withoutPrice = (part: string): string =>
  `(@request.query.${part} = "" || @request.query.${part} !~ "price")`;
const PACKAGE_READERS = `(${EDITORS}) || (${anyOf('viewer')} && ${withoutPrice('filter')} && ${withoutPrice('sort')})`;

migrate((app) => {
  extend(app, 'agency', texts('currency'));
  extend(app, 'packages', amounts('price'), { listRule: PACKAGE_READERS, viewRule: PACKAGE_READERS });
  create(
    app,
    'sales',
    { createRule: EDITORS, updateRule: EDITORS, deleteRule: anyOf('owner') },
    [
      ...ATTRIBUTION,
      ...texts('soldOn', 'paymentLink'),
      ...amounts('price', 'discount', 'waived', 'amount'),
      { type: 'bool', name: 'renewal' },
      { type: 'json', name: 'effect' },
      CONTRACT,
    ],
    ['soldOn'],
  );
  create(
    app,
    'instalments',
    {},
    [
      { ...relation(app, 'sale', 'sales'), required: true, cascadeDelete: true },
      ...texts('dueOn'),
      ...amounts('amount', 'unpaid'),
    ],
    ['sale', 'dueOn, unpaid'],
  );
  create(
    app,
    'payments',
    { createRule: anyOf('owner', 'matchmaker', 'integration') },
    [
      ...ATTRIBUTION,
      ...amounts('amount', 'waived'),
      { type: 'date', name: 'at' },
      ...texts('sale', 'method', 'ref', 'note', 'corrects', 'enteredBy'),
    ],
    ['at'],
    ['ref', 'corrects'],
  );
});
