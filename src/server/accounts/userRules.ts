import type { User } from '@/domain/account';
import { isActiveOwner, LAST_OWNER } from '@/domain/team';
import { text } from '@/domain/validation/rules';
import type { ServerModule } from '@/server/module';
import { refuse } from '@/server/refusals';
import { abortWith, selectColumn } from '@/server/sql';
import type { WriteContext, WriteRules } from '@/server/writes/writeRules';

const ACTIVE_OWNERS = `SELECT id FROM users WHERE role = 'owner' AND NOT disabled`;

/** The access rules were asked before this request got the write lock; a rival may have demoted its sender. */
function checkChangeOfRights({ app, caller, stored }: WriteContext<User>, staysOwner: boolean): void {
  const owners = selectColumn<string>(app, ACTIVE_OWNERS);
  if (!staysOwner && owners.length === 1 && owners[0] === stored?.id) refuse(400, LAST_OWNER);
  if (caller.role !== 'admin' && !owners.includes(caller.id)) refuse(403, 'Only an owner may change rights.');
}

const rules: WriteRules<'users'> = {
  collection: 'users',
  fields: { name: text(100), username: text(60) },
  review(context) {
    const { row, stored = { role: '', disabled: false } } = context;
    if (row.role !== stored.role || row.disabled !== stored.disabled) {
      checkChangeOfRights(context, isActiveOwner(row));
    }
    return undefined;
  },
  beforeDelete: (context) => checkChangeOfRights(context, false),
};

const IS_LAST_OWNER = `OLD.role = 'owner' AND NOT OLD.disabled AND NOT EXISTS (${ACTIVE_OWNERS} AND id != OLD.id)`;
const ABORT = abortWith(LAST_OWNER);

export const userRules: ServerModule = {
  writeRules: [rules],
  // For writes that do not come through the records API, such as an admin emptying the collection.
  triggers: () => ({
    last_owner_stays: `BEFORE DELETE ON users WHEN ${IS_LAST_OWNER} ${ABORT}`,
    last_owner_keeps_role: `BEFORE UPDATE ON users WHEN (NEW.role != 'owner' OR NEW.disabled) AND ${IS_LAST_OWNER} ${ABORT}`,
  }),
};
