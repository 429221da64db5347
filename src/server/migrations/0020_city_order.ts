import type { Globals, Migrate } from '@/server/pocketbase';

declare const migrate: Migrate;
const { DynamicModel } = globalThis as unknown as Globals;

const AFTER_EVERY_CITY = '\uffff';

const PLAIN_SPELLING: Record<string, string> = {
  ...{ ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', đ: 'd' },
  ...{ ð: 'd', þ: 'th', ł: 'l', ı: 'i', ς: 'σ' },
};

/** A copy of the domain's `fold`, since a migration may import nothing that can change. */
const fold = (text: string): string =>
  text
    .toLowerCase()
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[ßæœøđðþłıς]/g, (letter) => PLAIN_SPELLING[letter] ?? letter)
    .normalize('NFC');

migrate((app) => {
  const run = (sql: string, values = {}): unknown => app.db().newQuery(sql).bind(values).execute();
  function select(sql: string): string {
    const result = new DynamicModel({ value: '' });
    app.db().newQuery(`SELECT (${sql}) AS value`).one(result);
    return result.value;
  }

  const wideIndex = select(`SELECT sql FROM sqlite_master WHERE name = '_profiles_wide'`);
  run('DROP INDEX _profiles_wide');
  const profiles = app.findCollectionByNameOrId('profiles');
  profiles.fields.addMarshaledJSON(JSON.stringify([{ type: 'text', name: 'sortCity', system: true }]));
  profiles.addIndex('idx_profiles_sortCity', false, 'sortCity', '');
  app.save(profiles);

  for (const city of JSON.parse(select('SELECT json_group_array(DISTINCT city) FROM profiles')) as string[])
    run('UPDATE profiles SET sortCity = {:key} WHERE city = {:city}', {
      city,
      key: fold(city) || AFTER_EVERY_CITY,
    });
  run(wideIndex.replace('city,', 'city, sortCity,'));
});
