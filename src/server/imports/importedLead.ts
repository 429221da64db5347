// What a row does to a lead's stage. An import writes in SQL, so it applies the lead's rules itself.
import type { Customer } from '@/domain/customer';
import type { ImportedContract } from '@/domain/imports/requests';
import { isOpenStage } from '@/domain/leads/lead';
import { leadProblems, type SettledLead, settleLead } from '@/domain/leads/stages';
import type { CalendarDate } from '@/domain/time';

/** A file may be older than the sale or the loss, and must not reopen the lead. */
export const reopensLead = (sent: ImportedContract, { leadStage }: Customer): boolean =>
  (leadStage === 'won' || leadStage === 'lost') &&
  (sent.status === 'lead' || isOpenStage(sent.leadStage ?? ''));

export function importedLead(
  row: Customer,
  stored: Customer | undefined,
  today: CalendarDate,
  remarks: string[],
): SettledLead {
  const [problem] = Object.values(leadProblems({ ...row, lostReason: 'other' }, stored, today));
  if (!problem) return settleLead(row, stored, today);
  remarks.push(`left out the lead’s stage and days: ${problem}`);
  const { leadStage = '', leadOn = '', decidedOn = '' } = stored ?? {};
  const status = stored && row.status === 'lost' ? stored.status : row.status;
  return settleLead({ ...row, status, leadStage, leadOn, decidedOn }, stored, today);
}
