// Which figures a report holds, and in what detail.
import type { FigureName } from '@/domain/figures/catalogue';
import type { ContractSplit, Period, Reading, Split } from '@/domain/figures/figure';
import type { Step } from '@/domain/figures/periods';
import type { CalendarDate, Instant } from '@/domain/time';

/** Drawn over time, beside the period before. */
export const CHARTED: readonly FigureName[] = [
  'sales',
  'cash',
  'newLeads',
  'consultations',
  'pitches',
  'introductions',
  'meetings',
];

export const FUNNEL = [
  'pitches',
  'pitchesMatched',
  'pitchesIntroduced',
  'pitchesMet',
  'pitchesMetAgain',
  'pitchesTogether',
] as const satisfies readonly FigureName[];

/** The columns of the table by matchmaker, package or source. */
export const COMPARED: readonly FigureName[] = [
  'sales',
  'cash',
  'owed',
  'newLeads',
  'leadConversion',
  'renewalRate',
  'runningCustomers',
  'introductions',
  'daysToFirstIntroduction',
  'pitchSuccess',
  'secondDateRate',
];

/** The split that is the point of a figure. */
export const OWN_SPLITS: Partial<Record<FigureName, Split>> = {
  openLeads: 'stage',
  leadsLost: 'reason',
  reasonedPasses: 'reason',
  endings: 'reason',
  eveningGuests: 'evening',
  eveningNoShows: 'evening',
  eveningMatches: 'evening',
  guestsMatched: 'evening',
};

export const REPORTED: readonly FigureName[] = [
  ...new Set<FigureName>([
    ...CHARTED,
    ...FUNNEL,
    ...COMPARED,
    ...(Object.keys(OWN_SPLITS) as FigureName[]),
    ...([
      'refunds',
      'owedOverdue',
      'packagesSold',
      'renewals',
      'leadsWon',
      'overdue',
      'atRisk',
      'datesBooked',
      'relationships',
      'evenings',
    ] as const),
  ]),
];

export interface ReportedFigure extends Reading {
  /** In the period before. A figure of now has none. */
  before?: Reading;
}

export interface Report extends Period {
  /** In minor units. Viewers get neither. */
  sales?: number;
  cash?: number;
  /** Pairs introduced. */
  introductions: number;
  today: CalendarDate;
  before: Period;
  step: Step;
  by?: ContractSplit;
  figures: Partial<Record<FigureName, ReportedFigure>>;
  /** The matchmakers, packages and sources that a report can be narrowed to. */
  keys: Record<ContractSplit, string[]>;
  /** What the ids among the splits' keys stand for. One that was deleted is missing. */
  names: Record<string, string>;
  /** When each evening of the period starts, since many have the same name. */
  eveningStarts: Record<string, Instant>;
}
