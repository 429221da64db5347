// Applies the list of withdrawals to a restored database.
import { consentTo } from '@/domain/consent';
import type { Id } from '@/domain/ids';
import { NO_PASSWORD } from '@/server/accounts/passwords';
import { type App, type Parameters, pb } from '@/server/pocketbase';
import { successorOf } from '@/server/privacy/successors';
import { findRow } from '@/server/rows';
import { execute, selectColumn } from '@/server/sql';
import { updateRow } from '@/server/writes/save';
import type { Writer } from '@/server/writes/writeRules';
import { ACCESS_COLUMNS, type Entry, hasRow, type Refusals } from './withdrawals';

const CONSENT_SOURCE = 'Kept through a restore';

/** Who must exist for the agency and the server to be managed. */
const MANAGERS = {
  users: {
    where: `role = 'owner' AND NOT disabled`,
    is: (now: Parameters) => now.role === 'owner' && !now.disabled,
  },
  _superusers: { where: 'true', is: () => true },
};

function keepRefusals(writer: Writer, listed: Id, { suspended, neverIntroduce, withdrawn }: Refusals): void {
  const { app } = writer;
  // The backup may hold a merge that the list knows nothing of.
  const restoredId = (person: Id): Id => successorOf(app, 'profiles', person);
  const id = restoredId(listed);
  const profile = findRow(app, 'profiles', id);
  if (!profile) return;
  const undone = withdrawn.filter(({ purpose }) => consentTo(profile, purpose) !== false);
  // No earlier than any entry, so that a wrong clock in the backup cannot outrank it.
  const latest = (at: string): string =>
    profile.consent.reduce((most, one) => (one.at > most ? one.at : most), at);
  const consent = undone.map(({ purpose, at }) => ({
    purpose,
    given: false,
    at: latest(at),
    source: CONSENT_SOURCE,
  }));
  const blocked = [...new Set(neverIntroduce.map(restoredId))].filter(
    (other) =>
      other !== id &&
      !profile.neverIntroduce.includes(other) &&
      hasRow(app, { table: 'profiles', id: other }),
  );
  const changes = {
    ...(suspended && profile.status !== 'suspended' && { status: 'suspended' as const }),
    ...(consent.length > 0 && { consent: [...profile.consent, ...consent] }),
    ...(blocked.length > 0 && { neverIntroduce: [...profile.neverIntroduce, ...blocked] }),
  };
  if (Object.keys(changes).length === 0) return;
  try {
    updateRow(writer, 'profiles', id, changes);
  } catch {
    // An old row may break one of today's rules. That must neither undo a refusal nor stop the start.
    const record = app.findRecordById('profiles', id);
    for (const [field, value] of Object.entries(changes)) record.set(field, value);
    app.saveNoValidate(record);
  }
}

/** Column by column, since another account of the backup may have the address. */
function setColumns(app: App, table: keyof typeof MANAGERS, id: Id, values: Parameters): void {
  for (const column of ACCESS_COLUMNS[table].filter((name) => name in values))
    execute(app, `UPDATE OR IGNORE ${table} SET ${column} = {:value} WHERE id = {:id}`, {
      id,
      value: values[column] ?? '',
    });
}

function keepAccounts(app: App, table: keyof typeof MANAGERS, entries: readonly Entry[]): void {
  const { where, is } = MANAGERS[table];
  const managers = (): Id[] => selectColumn(app, `SELECT id FROM ${table} WHERE ${where}`);
  const manages = ({ values }: Entry): boolean => !!values && is(values as Parameters);
  const present = entries.filter((entry) => hasRow(app, entry));
  const leaving = present.filter((entry) => !manages(entry));

  for (const { id, values } of present.filter(manages)) setColumns(app, table, id, values as Parameters);
  // If all of the backup's managers have left since, those who took over come along.
  if (managers().every((id) => leaving.some((entry) => entry.id === id))) {
    for (const { id, values } of entries.filter((entry) => manages(entry) && !entry.absent)) {
      const columns = ['id', ...ACCESS_COLUMNS[table]];
      const parameters = columns.map((column) => `{:${column}}`).join();
      const insert = `INSERT OR IGNORE INTO ${table} (${columns.join()}, created) VALUES (${parameters}, {:updated})`;
      execute(app, insert, { ...(values as Parameters), id });
    }
  }
  for (const { id, values } of leaving) {
    // The last one cannot go, but nothing that they hold opens the account.
    const isLast = managers().join() === id;
    if (values && !isLast) setColumns(app, table, id, values as Parameters);
    else if (table === '_superusers' && !isLast)
      execute(app, 'DELETE FROM _superusers WHERE id = {:id}', { id });
    else
      setColumns(app, table, id, {
        password: NO_PASSWORD,
        tokenKey: pb.$security.randomString(50),
        disabled: !isLast,
      });
  }
}

export function carryOver(writer: Writer, entries: readonly Entry[]): void {
  const { app } = writer;
  for (const table of ['users', '_superusers'] as const)
    keepAccounts(
      app,
      table,
      entries.filter((entry) => entry.table === table),
    );
  for (const { table, id, values } of entries) {
    if (table === 'profiles') keepRefusals(writer, id, values as Refusals);
    else if (!values && table in ACCESS_COLUMNS && !(table in MANAGERS))
      execute(app, `DELETE FROM ${table} WHERE id = {:id}`, { id });
  }
}
