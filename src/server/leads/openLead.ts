import { type Customer, CURRENT_STATUSES } from '@/domain/customer';
import type { Id } from '@/domain/ids';
import { isOverBy } from '@/domain/leads/lead';
import { customerWithProfile } from '@/server/desk/contracts';
import { createRow, updateRow } from '@/server/writes/save';
import type { Writer } from '@/server/writes/writeRules';

type Asked = Pick<Customer, 'profile' | 'source' | 'leadOn'> & Partial<Pick<Customer, 'id' | 'matchmaker'>>;

/** Puts someone on the board, unless they are on it or have a running contract. What is known of them stays. */
export function openLead(writer: Writer, asked: Asked): Id {
  const { caller, now } = writer;
  const matchmaker = asked.matchmaker ?? (caller.role === 'matchmaker' ? caller.id : '');
  const known = customerWithProfile(writer.app, asked.profile);
  if (!known) return createRow(writer, 'customers', { ...asked, matchmaker });
  const isCurrent = CURRENT_STATUSES.includes(known.status);
  const leadOn = asked.leadOn || now.today;
  updateRow(writer, 'customers', known.id, {
    source: known.source || asked.source,
    matchmaker: isCurrent ? known.matchmaker || matchmaker : matchmaker || known.matchmaker,
    ...(!isCurrent && { status: 'lead' }),
    ...(!isCurrent && isOverBy(known, leadOn) && { leadOn }),
  });
  return known.id;
}
