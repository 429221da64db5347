import { entryProblems } from '@/domain/ledger';
import { ENTRY_RULES } from '@/domain/validation/deskRules';
import { missing } from '@/domain/validation/rules';
import { unknownPeople } from '@/server/profiles/unknownPeople';
import { refuse, refuseAny, refuseFields } from '@/server/refusals';
import { updateRow } from '@/server/writes/save';
import type { WriteRules } from '@/server/writes/writeRules';
import { ledgerOf, requireCustomer } from './contracts';

const APPEND_ONLY = 'The ledger is append-only. Correct a line by adding another.';

export const ledgerRules: WriteRules<'ledger'> = {
  collection: 'ledger',
  fields: ENTRY_RULES,
  review({ app, caller, now, row, stored }) {
    if (stored) refuse(403, APPEND_ONLY);
    const { id, profile } = requireCustomer(app, row.customer);
    refuseAny(missing(row, 'kind', 'reason'));
    if (row.date > now.today) refuseFields({ date: 'Must not be in the future.' });
    if (row.partner === profile) refuseFields({ partner: 'Nobody is introduced to themself.' });
    if (row.partner && row.kind === 'used') refuseAny(unknownPeople(app, { partner: row.partner }));
    refuseAny(entryProblems(ledgerOf(app, id), row));
    return { profile, date: row.date || now.today, enteredBy: caller.id };
  },
  afterSave: (context) => updateRow(context, 'customers', context.row.customer),
  beforeDelete: () => refuse(403, APPEND_ONLY),
};
