// A write may change a lead's stage or the customer's status. Whichever it changes, the other follows.
import { type Customer, type CustomerStatus, isRunning } from '@/domain/customer';
import type { CalendarDate } from '@/domain/time';
import type { Problems } from '@/domain/validation/rules';
import { enquiryOf, isOpenStage, isOverBy, type Lead } from './lead';

type Row = Omit<Lead, 'source'> & Pick<Customer, 'status' | 'termStart' | 'granted'>;

export type SettledLead = Omit<Row, 'termStart' | 'granted'>;

const isSold = (status: CustomerStatus): boolean => status !== 'lead' && status !== 'lost';

/** Whether the write is about the stage. A new row has the status `lead` unless it asks for another. */
const movesStage = (row: Row, stored: Row | undefined): boolean =>
  row.leadStage !== '' &&
  row.leadStage !== stored?.leadStage &&
  (row.status === stored?.status || row.status === 'lead');

function statusOf(row: Row, stored: Row | undefined): CustomerStatus {
  if (!movesStage(row, stored) || row.leadStage === 'won') return row.status;
  return row.leadStage === 'lost' ? 'lost' : 'lead';
}

/** The contract is from before this enquiry, so it does not show that the enquiry was won. */
const isFormerCustomer = ({ termStart, leadOn, granted }: Row): boolean =>
  termStart ? termStart < leadOn : granted > 0;

function stageOf(status: CustomerStatus, row: Row, stored: Row | undefined): Lead['leadStage'] {
  const stage = row.leadStage || stored?.leadStage || '';
  if (status === 'lost') return 'lost';
  if (status === 'lead') {
    const isSaleUndone = stage === 'won' && stored && isRunning(stored);
    return isOpenStage(stage) ? stage : isSaleUndone ? 'offer' : 'new';
  }
  if (!stage && !row.leadOn) return '';
  const endsUnsold = status === 'cancelled' || (status === 'completed' && isFormerCustomer(row));
  return endsUnsold && stage && stage !== 'won' ? 'lost' : 'won';
}

/** Whether someone who reaches this stage on this day has come back. On the day of a loss, it is a correction. */
function isBack(stored: Row, stage: Lead['leadStage'], day: CalendarDate): boolean {
  if (stored.leadStage === 'won') return isOpenStage(stage) && !isRunning(stored);
  return stored.leadStage === 'lost' && stage !== 'lost' && stored.decidedOn < day;
}

/** Gives the list only where the write changes it. */
function earlierEnquiriesAfter(stored: Row, stage: Lead['leadStage'], leadOn: CalendarDate): Partial<Lead> {
  const earlier = stored.earlierEnquiries ?? [];
  // Whoever gives the lead the day of an earlier enquiry, as an old file does, means that one. It must not count twice.
  const others = earlier.filter((enquiry) => enquiry.leadOn !== leadOn);
  const isAnother = isOpenStage(stage) || (stage === 'won' && stored.leadStage === 'lost');
  if (isAnother && isOverBy(stored, leadOn)) return { earlierEnquiries: [...others, enquiryOf(stored)] };
  return others.length < earlier.length ? { earlierEnquiries: others } : {};
}

/** The status and the lead's fields as they are stored after a write. `givesLeadOn` says that it names its enquiry. */
export function settleLead(
  row: Row,
  stored: Row | undefined,
  today: CalendarDate,
  givesLeadOn = false,
): SettledLead {
  const status = statusOf(row, stored);
  const leadStage = stageOf(status, row, stored);
  const isLost = leadStage === 'lost';
  const changed = (field: 'leadOn' | 'decidedOn'): boolean => row[field] !== (stored?.[field] ?? '');
  // A sale that is entered late was made by the day on which its term began.
  const hasBegun = leadStage === 'won' && row.termStart && row.termStart < today;
  const obviousDay = hasBegun && row.termStart >= row.leadOn ? row.termStart : today;
  const keepsDay = leadStage === stored?.leadStage || changed('decidedOn');
  const decidedOn = isLost || leadStage === 'won' ? (keepsDay && row.decidedOn) || obviousDay : '';
  const day = decidedOn || today;
  const isNewEnquiry = stored && !givesLeadOn && !changed('leadOn') && isBack(stored, leadStage, day);
  const leadOn = isNewEnquiry ? day : row.leadOn || stored?.leadOn || day;
  return {
    status,
    leadStage,
    leadOn: leadStage && leadOn,
    decidedOn: decidedOn && (decidedOn < leadOn ? leadOn : decidedOn),
    // A lead that is lost by its status is asked for no reason.
    lostReason: isLost ? row.lostReason || 'other' : '',
    lostNote: isLost ? row.lostNote : '',
    ...(stored && earlierEnquiriesAfter(stored, leadStage, leadOn)),
  };
}

export function leadProblems(row: Row, stored: Row | undefined, today: CalendarDate): Problems {
  const status = statusOf(row, stored);
  const isMoved = movesStage(row, stored);
  if (isMoved && row.leadStage === 'won' && !isSold(status))
    return { leadStage: 'Sell a package to win a lead.' };
  if (stored && isRunning(stored) && (status === 'lost' || (isMoved && isRunning(row) && status === 'lead')))
    return { [isMoved ? 'leadStage' : 'status']: 'This person has a running contract.' };
  if (status === 'lost' && !row.lostReason) return { lostReason: 'Say why the lead was lost.' };
  for (const field of ['leadOn', 'decidedOn'] as const) {
    if (!row[field] || row[field] === stored?.[field]) continue;
    if (row[field] > today) return { [field]: 'Must not be in the future.' };
    if (isOpenStage(row.leadStage) || !row.decidedOn || row.decidedOn >= row.leadOn) continue;
    if (status !== 'lead') return { [field]: 'A lead cannot be decided before the enquiry.' };
  }
  return {};
}
