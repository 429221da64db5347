import { type Customer, isRunning } from '@/domain/customer';
import { enquiryOf, isOpenStage, isOverBy, type Lead, LEAD_STAGES } from './lead';

const leadOf = ({ source, leadStage, lostReason, lostNote, leadOn, decidedOn }: Lead): Lead => ({
  source,
  leadStage,
  lostReason,
  lostNote,
  leadOn,
  decidedOn,
});

const progressOf = ({ leadStage }: Lead): number => LEAD_STAGES.findIndex((stage) => stage === leadStage);

type Merged = Lead & Pick<Customer, 'status'>;

/** For one enquiry that was entered twice. */
function asOneEnquiry(main: Customer, lesser: Customer): Merged {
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

/** What a merge makes of the leads of one person. `main` is the twin whose contract stays. */
export function mergedLead(main: Customer, lesser: Customer): Merged {
  const joined = asOneEnquiry(main, lesser);
  const { status, source } = joined;
  const areTwo = isOverBy(main, lesser.leadOn) || isOverBy(lesser, main.leadOn);
  const [kept, other] = status === 'lead' && isOpenStage(lesser.leadStage) ? [lesser, main] : [main, lesser];
  const lead = areTwo ? { ...leadOf(kept), status, source } : joined;
  const earlier = [
    ...[main, lesser].flatMap(({ earlierEnquiries }) => earlierEnquiries ?? []),
    ...(areTwo && other.decidedOn ? [enquiryOf(other)] : []),
  ];
  const byDay = new Map(earlier.map((enquiry) => [enquiry.leadOn, enquiry]));
  byDay.delete(lead.leadOn);
  const earlierEnquiries = [...byDay.values()].sort((a, b) => (a.leadOn < b.leadOn ? -1 : 1));
  return earlier.length > 0 ? { ...lead, earlierEnquiries } : lead;
}
