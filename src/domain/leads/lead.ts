import { fold } from '@/domain/text';
import type { CalendarDate } from '@/domain/time';

export const OPEN_LEAD_STAGES = ['new', 'contacted', 'consultation', 'offer'] as const;
export const LEAD_STAGES = [...OPEN_LEAD_STAGES, 'won', 'lost'] as const;

export type LeadStage = (typeof LEAD_STAGES)[number];

export const LOST_REASONS = [
  'price',
  'timing',
  'no reply',
  'went elsewhere',
  'met someone',
  'not a fit',
  'other',
] as const;

export type LostReason = (typeof LOST_REASONS)[number];

export const LONGEST_SOURCE = 80;

/** The fields of a customer that say how they came to the agency. */
export interface Lead {
  source: string;
  /** Empty for someone who never was a lead. So are the fields below. */
  leadStage: LeadStage | '';
  lostReason: LostReason | '';
  lostNote: string;
  /** The day of the enquiry. */
  leadOn: CalendarDate;
  /** The day on which the lead was won or lost. */
  decidedOn: CalendarDate;
  /** Those of someone who has enquired more than once, oldest first. The reports still count them. */
  earlierEnquiries?: DecidedEnquiry[] | null;
}

export type DecidedEnquiry = Pick<Lead, 'leadOn' | 'decidedOn' | 'leadStage' | 'lostReason'>;

export const enquiryOf = ({ leadOn, decidedOn, leadStage, lostReason }: DecidedEnquiry): DecidedEnquiry => ({
  leadOn,
  decidedOn,
  leadStage,
  lostReason,
});

/** Whether an enquiry on that day is a new one, because this one had been won or lost by then. */
export const isOverBy = ({ leadOn, decidedOn }: DecidedEnquiry, day: CalendarDate): boolean =>
  decidedOn !== '' && decidedOn <= day && leadOn < day;

export const isOpenStage = (stage: Lead['leadStage']): boolean =>
  OPEN_LEAD_STAGES.some((open) => open === stage);

/** Two sources with one key are the same, so that "radio" and "Radio" are one line in a report. */
export const sourceKey = (source: string): string => fold(source).replace(/\s+/g, ' ');
