// The list of what took access or consent away. It is read off the database, and outlives it.
import { consentTo } from '@/domain/consent';
import { CHANGES, eventType } from '@/domain/event';
import type { Id } from '@/domain/ids';
import { LINK_DAYS } from '@/domain/links';
import type { Consent, Profile } from '@/domain/profile';
import type { Instant } from '@/domain/time';
import type { Values } from '@/domain/values';
import type { App } from '@/server/pocketbase';
import { jsonBoolean, NOW, selectColumn, selectJson, selectNumber } from '@/server/sql';

const CREDENTIALS = ['email', 'password', 'tokenKey', 'updated'];

/** Rows that let someone in. These columns stay as they are now, whatever a backup says. */
export const ACCESS_COLUMNS = {
  users: [...CREDENTIALS, 'role', 'disabled'],
  _superusers: CREDENTIALS,
  _externalAuths: [],
  diaryFeeds: [],
  displays: [],
  links: [],
} satisfies Record<string, string[]>;

type AccessTable = keyof typeof ACCESS_COLUMNS;

export interface Refusals {
  suspended: boolean;
  neverIntroduce: Id[];
  withdrawn: Pick<Consent, 'purpose' | 'at'>[];
}

export interface Entry {
  table: AccessTable | 'profiles';
  id: Id;
  /** Null when the row was deleted. */
  values: Values | Refusals | null;
  /** The database lacks the row because it is from an older backup. A newer backup may have it. */
  absent?: true;
}

export interface WithdrawalList {
  at: Instant;
  entries: Entry[];
  unsubscribeKeys?: string[];
}

const keyOf = ({ table, id }: Pick<Entry, 'table' | 'id'>): string => `${table}/${id}`;

/** These are not logged, so a deletion shows only as a row that was listed and is now gone. */
const UNLOGGED: readonly string[] = ['_superusers', '_externalAuths'];

/** A link that is too old to be renewed needs no entry. */
const DELETIONS = {
  users: `type = 'user.deleted'`,
  diaryFeeds: `type = 'diaryFeed.deleted'`,
  displays: `type = 'display.revoked'`,
  links: `type = 'link.deleted' AND "before" ->> 'expiresAt' > datetime(${NOW}, '-${LINK_DAYS.renewable} days')`,
};

function accounts(app: App, table: AccessTable): Entry[] {
  const values = ACCESS_COLUMNS[table].map((column) => `'${column}', ${column}`).join();
  const entry = `json_object('table', '${table}', 'id', id, 'values', json_object(${values}))`;
  return selectJson(app, `SELECT json_group_array(${entry}) FROM ${table}`) ?? [];
}

const deletions = (app: App): Entry[] =>
  Object.entries(DELETIONS).flatMap(([table, condition]) =>
    selectColumn<Id>(
      app,
      `SELECT record FROM events WHERE ${condition} AND record NOT IN (SELECT id FROM ${table})`,
    ).map((id) => ({ table: table as AccessTable, id, values: null })),
  );

const REFUSING = `SELECT json_group_array(json_object('id', id, 'suspended', ${jsonBoolean(`status = 'suspended'`)},
    'neverIntroduce', json(neverIntroduce), 'consent', json(consent)))
  FROM profiles WHERE status = 'suspended' OR json_array_length(neverIntroduce) > 0 OR instr(consent, 'false')`;

const TWINS = `SELECT json_group_object(profile, json(twins)) FROM (
  SELECT profile, json_group_array(twin) AS twins FROM merges WHERE twin NOT IN (SELECT id FROM profiles) GROUP BY profile)`;

/** Under every id that a person has had, since a backup may be from before a merge. */
function refusals(app: App): Entry[] {
  type Found = Pick<Profile, 'id' | 'consent' | 'neverIntroduce'> & { suspended: boolean };
  const twins = selectJson<Partial<Record<Id, Id[]>>>(app, TWINS) ?? {};
  const withTwins = (id: Id): Id[] => [id, ...(twins[id] ?? [])];
  return (selectJson<Found[]>(app, REFUSING) ?? []).flatMap(({ id, suspended, neverIntroduce, consent }) => {
    const withdrawn = (consent ?? [])
      .filter(({ given, purpose }) => !given && consentTo({ consent }, purpose) === false)
      .map(({ purpose, at }) => ({ purpose, at }));
    const values = { suspended, neverIntroduce: (neverIntroduce ?? []).flatMap(withTwins), withdrawn };
    return withTwins(id).map((one): Entry => ({ table: 'profiles', id: one, values }));
  });
}

export const hasRow = (app: App, { table, id }: Pick<Entry, 'table' | 'id'>): boolean =>
  selectColumn(app, `SELECT 1 FROM ${table} WHERE id = {:id}`, { id }).length > 0;

const liveAccounts = (app: App): Entry[] =>
  (['users', '_superusers', '_externalAuths'] as const).flatMap((table) => accounts(app, table));

/** Besides a change to an account, only these can change an entry. */
const CAUSES = [
  ...CHANGES.map((change) => eventType('profiles', change)),
  ...(['merges', 'erasures'] as const).map((name) => eventType(name, 'create')),
  ...(Object.keys(DELETIONS) as (keyof typeof DELETIONS)[]).map((name) => eventType(name, 'delete')),
];

const LAST_CAUSE = `SELECT max((SELECT max(seq) FROM events WHERE type = cause.value)) FROM json_each({:causes}) AS cause`;

/** Quick to read, and the same for as long as `currentEntries` would be. */
export const sourcesOfEntries = (app: App): unknown[] => [
  selectNumber(app, LAST_CAUSE, { causes: JSON.stringify(CAUSES) }),
  liveAccounts(app),
];

/** What the database says now, and from `earlier` whatever concerns rows that it does not have. */
export function currentEntries(app: App, earlier: readonly Entry[]): Entry[] {
  const current = [...liveAccounts(app), ...deletions(app), ...refusals(app)];
  const known = new Set(current.map(keyOf));
  const gone = new Set(selectColumn<Id>(app, 'SELECT profile FROM erasures UNION SELECT twin FROM merges'));
  const kept = earlier
    .filter((entry) => !known.has(keyOf(entry)) && !gone.has(entry.id) && !hasRow(app, entry))
    .map((entry) => (UNLOGGED.includes(entry.table) && !entry.absent ? { ...entry, values: null } : entry));
  return [...current, ...kept];
}

/** Of two entries about one row, the later list's. */
export function joinEntries(lists: readonly WithdrawalList[]): Entry[] {
  const oldestFirst = [...lists].sort((a, b) => Number(a.at > b.at) - Number(a.at < b.at));
  return [...new Map(oldestFirst.flatMap(({ entries }) => entries).map((one) => [keyOf(one), one])).values()];
}
