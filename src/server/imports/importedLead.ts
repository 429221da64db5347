// What a row does to a lead's stage. An import writes in SQL, so it applies the lead's rules itself.
import { type Customer, isRunning } from '@/domain/customer';
import type { ImportedContract } from '@/domain/imports/requests';
import { type DecidedEnquiry, isOpenStage } from '@/domain/leads/lead';
import { leadProblems, type SettledLead, settleLead } from '@/domain/leads/stages';
import type { CalendarDate } from '@/domain/time';

const isDecided = ({ leadStage }: DecidedEnquiry): boolean => leadStage === 'won' || leadStage === 'lost';

/** A file may be older than the sale or the loss. Gives the reason if its row would reopen the lead. */
export function whyNotReopened(sent: ImportedContract, stored: Customer): string | undefined {
  if (sent.status !== 'lead' && !isOpenStage(sent.leadStage ?? '')) return undefined;
  const enquiry = stored.earlierEnquiries?.find(({ leadOn }) => leadOn === sent.leadOn) ?? stored;
  if (isDecided(enquiry)) return `It has been ${enquiry.leadStage} here.`;
  return isRunning(stored) ? 'This person has a running contract.' : undefined;
}

export function importedLead(
  sent: ImportedContract,
  wanted: Customer,
  stored: Customer | undefined,
  today: CalendarDate,
  remarks: string[],
): SettledLead {
  const { leadStage = '', leadOn = '', decidedOn = '' } = stored ?? {};
  const problemOf = (lead: Customer): string | undefined =>
    Object.values(leadProblems({ ...lead, lostReason: 'other' }, stored, today))[0];
  // Other systems give an open lead the day on which it is expected to close.
  const row = wanted.status === 'lead' && !isDecided(wanted) ? { ...wanted, decidedOn } : wanted;
  const problem = problemOf(row);
  if (!problem) return settleLead(row, stored, today, Boolean(sent.leadOn));

  const withoutDays = { ...row, leadOn, decidedOn };
  if (!problemOf(withoutDays)) {
    remarks.push(`left out the lead’s days: ${problem}`);
    return settleLead(withoutDays, stored, today);
  }
  remarks.push(`left out the lead’s stage and days: ${problem}`);
  const status = stored && row.status === 'lost' ? stored.status : row.status;
  return settleLead({ ...withoutDays, status, leadStage }, stored, today);
}
