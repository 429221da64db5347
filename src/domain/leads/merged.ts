import { type Customer, isRunning } from '@/domain/customer';
import { isOpenStage, type Lead, LEAD_STAGES } from './lead';

const leadOf = ({ source, leadStage, lostReason, lostNote, leadOn, decidedOn }: Lead): Lead => ({
  source,
  leadStage,
  lostReason,
  lostNote,
  leadOn,
  decidedOn,
});

const progressOf = ({ leadStage }: Lead): number => LEAD_STAGES.findIndex((stage) => stage === leadStage);

/** What a merge makes of two enquiries by one person. `main` is the twin whose contract stays. */
export function mergedLead(main: Customer, lesser: Customer): Lead & Pick<Customer, 'status'> {
  const { status } = main;
  const isLesserFirst = lesser.leadOn && lesser.leadOn < (main.leadOn || main.termStart);
  const [first, second] = isLesserFirst ? [lesser, main] : [main, lesser];
  const source = first.source || second.source;
  const [open] = [main, lesser]
    .filter(({ leadStage }) => isOpenStage(leadStage))
    .sort((a, b) => progressOf(b) - progressOf(a));
  const cameBack = open === lesser && !isLesserFirst;
  if (open && (status === 'lead' || (cameBack && !isRunning(main)))) {
    const leadOn = status === 'lead' ? first.leadOn : open.leadOn;
    return { ...leadOf(open), status: 'lead', source, leadOn };
  }
  if (!isLesserFirst) return { ...leadOf(main), status, source };
  // An enquiry from before the contract led to it.
  const won = { leadStage: 'won', decidedOn: main.termStart } as const;
  return { ...leadOf(main), ...(!main.leadStage && won), status, source, leadOn: lesser.leadOn };
}
