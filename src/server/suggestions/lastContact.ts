// `_pool.lastContact` is the time of a person's latest call, note, answer or feedback; NULL when there is none.
// It is no field of the profile, where every swipe would rewrite a wide row and log a second event.

const CONTACTS = [
  { table: 'swipes', person: 'swiper', at: 'at' },
  { table: 'notes', person: 'profile', at: 'created' },
  { table: 'feedback', person: 'profile', at: 'created' },
];

const LATEST = CONTACTS.map(
  ({ table, person, at }) => `SELECT max(+${at}) AS at FROM ${table} WHERE ${person} = _pool.profile`,
).join(' UNION ALL ');

export const FIND_LAST_CONTACT = `UPDATE _pool SET lastContact = (SELECT max(at) FROM (${LATEST}))`;

export const LAST_CONTACT_TRIGGERS = Object.fromEntries(
  CONTACTS.flatMap(({ table, person, at }) => {
    const add = `UPDATE _pool SET lastContact = NEW.${at}
      WHERE profile = NEW.${person} AND coalesce(lastContact, '') < NEW.${at}`;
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
