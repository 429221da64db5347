import { standingOf } from '@/domain/desk/standing';
import { leadProblems, settleLead } from '@/domain/leads/stages';
import { CUSTOMER_RULES } from '@/domain/validation/deskRules';
import { sourceSpeller } from '@/server/leads/sources';
import { waiveDebts } from '@/server/money/waiveDebts';
import { unknownPeople } from '@/server/profiles/unknownPeople';
import { refuseAny, refuseFields } from '@/server/refusals';
import type { WriteRules } from '@/server/writes/writeRules';
import { colleagueProblems, handOverTasks, holdsOf, ledgerOf } from './contracts';

const SET_BY_THE_SERVER = [
  'package',
  'packageName',
  'granted',
  'used',
  'returned',
  'owed',
  'lastIntroduction',
  'nextDue',
  'riskFrom',
  'holdUntil',
  'earlierEnquiries',
] as const;

export const customerRules: WriteRules<'customers'> = {
  collection: 'customers',
  fields: CUSTOMER_RULES,
  fixed: ['profile'],
  derived: {
    fields: SET_BY_THE_SERVER,
    reason: 'Follows from enquiries, sales, the ledger and holds, and cannot be written.',
  },
  review({ app, now, row, stored }) {
    refuseAny(unknownPeople(app, { profile: row.profile }));
    if (row.matchmaker !== stored?.matchmaker)
      refuseAny(colleagueProblems(app, 'matchmaker', row.matchmaker));
    const hasNewTerm = row.termStart !== stored?.termStart || row.termEnd !== stored.termEnd;
    if (hasNewTerm && row.termEnd && row.termEnd < row.termStart)
      refuseFields({ termEnd: 'Must not be before the term starts.' });
    if (row.status === 'on hold' && stored?.status !== 'on hold')
      refuseFields({ status: 'Add a hold instead, so that the term is extended.' });
    if (row.status === 'active' && stored?.status === 'on hold')
      refuseFields({ status: 'End the hold instead, so that the term is corrected.' });
    refuseAny(leadProblems(row, stored, now.today));
    const lead = settleLead(row, stored, now.today);
    const [ledger, holds] = stored ? [ledgerOf(app, row.id), holdsOf(app, row.id)] : [[], []];
    const hasNewSource = row.source && row.source !== stored?.source;
    return {
      ...lead,
      ...standingOf({ ...row, ...lead }, ledger, holds, now.today),
      source: hasNewSource ? sourceSpeller(app, row.id)(row.source) : row.source,
    };
  },
  afterSave({ app, row, stored }) {
    if (stored && row.matchmaker !== stored.matchmaker) handOverTasks(app, stored, row.matchmaker);
  },
  beforeDelete: (context) => waiveDebts(context, [context.row.profile]),
};
