// `_pool.lastContact` is the time of a person's latest call, note, answer or feedback; NULL when there is none.
// It is no field of the profile, where every swipe would rewrite a wide row and log a second event.

// What was imported without a date bears the time of its import, when nobody spoke to anyone.
const CONTACTS = [
  {
    table: 'swipes',
    person: 'swiper',
    at: 'at',
    isDated: (row: string) => `(${row}.source != 'import' OR ${row}.at != ${row}.created)`,
  },
  { table: 'notes', person: 'profile', at: 'created', isDated: (row: string) => `NOT ${row}.undated` },
  { table: 'feedback', person: 'profile', at: 'created', isDated: () => 'true' },
];

const LATEST = CONTACTS.map(
  ({ table, person, at, isDated }) =>
    `SELECT max(+${at}) AS at FROM ${table} WHERE ${person} = _pool.profile AND ${isDated(table)}`,
).join(' UNION ALL ');

export const FIND_LAST_CONTACT = `UPDATE _pool SET lastContact = (SELECT max(at) FROM (${LATEST}))`;

export const LAST_CONTACT_TRIGGERS = Object.fromEntries(
  CONTACTS.flatMap(({ table, person, at, isDated }) => {
    const add = `UPDATE _pool SET lastContact = NEW.${at}
      WHERE profile = NEW.${person} AND coalesce(lastContact, '') < NEW.${at} AND ${isDated('NEW')}`;
    const remove = `${FIND_LAST_CONTACT} WHERE profile = OLD.${person} AND lastContact = OLD.${at}`;
    return [
      [`contact_${table}_create`, `AFTER INSERT ON ${table} BEGIN ${add}; END`],
      [
        `contact_${table}_update`,
        `AFTER UPDATE OF ${person}, ${at} ON ${table} BEGIN ${add}; ${remove}; END`,
      ],
      [`contact_${table}_delete`, `AFTER DELETE ON ${table} BEGIN ${remove}; END`],
    ];
  }),
);
