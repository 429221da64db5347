// What the matchmakers deliver, and what becomes of it.
import { CONTRACT_SPLITS, type Figure } from './figure';

const IN_PERIOD = { unit: 'count', time: 'period', breakdown: true, splits: CONTRACT_SPLITS } as const;
const NOW = { ...IN_PERIOD, time: 'now' } as const;

export const DESK_FIGURES = {
  runningCustomers: {
    ...NOW,
    breakdown: false,
    label: 'Current customers',
    counts: 'Customers whose contract is active or on hold.',
  },
  overdue: {
    ...NOW,
    lessIsBetter: true,
    label: 'Customers overdue',
    counts: 'Customers whose next introduction was due before today.',
  },
  atRisk: {
    ...NOW,
    lessIsBetter: true,
    label: 'Customers at risk',
    counts: 'Customers who are owed more introductions than fit into their term at the agreed rhythm.',
  },
  promised: {
    ...NOW,
    breakdown: false,
    label: 'Introductions promised this month',
    counts: 'What the running contracts promise for the whole of this month, each at its own rhythm.',
  },
  introductions: {
    ...IN_PERIOD,
    breakdown: false,
    label: 'Introductions',
    counts: 'Pairs who were given each other’s contacts.',
    counter: { sum: 'introductions' },
  },
  daysToFirstIntroduction: {
    ...IN_PERIOD,
    unit: 'days',
    lessIsBetter: true,
    label: 'Days to first introduction',
    counts:
      'The average wait from a customer’s first credit to the first introduction that used one, for those who had theirs in the period.',
  },
  datesBooked: {
    ...IN_PERIOD,
    breakdown: false,
    label: 'Dates booked',
    counts: 'Dates in the period, held or still to come. One that was moved counts on its new day.',
  },
  meetings: {
    ...IN_PERIOD,
    label: 'First dates held',
    counts: 'Couples who met for the first time.',
    counter: { sum: 'meetings', onlyAllTime: true },
  },
  relationships: {
    ...NOW,
    label: 'In a relationship',
    counts: 'Couples who are in a relationship now.',
    counter: { sum: 'relationships', onlyAllTime: true },
  },
  endings: {
    ...IN_PERIOD,
    lessIsBetter: true,
    label: 'Matches ended',
    counts: 'Matches that ended. One whose day of ending is unknown counts on the day of its last step.',
    splits: [...CONTRACT_SPLITS, 'reason'],
  },

  pitches: {
    ...IN_PERIOD,
    breakdown: false,
    label: 'Pitches',
    counts: 'Pairs who were pitched in the period.',
  },
  pitchesMatched: {
    ...IN_PERIOD,
    label: 'Pitches with two yeses',
    counts: 'Pairs pitched in the period who have both said yes since.',
  },
  pitchesIntroduced: {
    ...IN_PERIOD,
    label: 'Pitches introduced',
    counts: 'Pairs pitched in the period who have been introduced since.',
  },
  pitchesMet: {
    ...IN_PERIOD,
    label: 'Pitches that met',
    counts: 'Pairs pitched in the period who have met since.',
  },
  pitchesMetAgain: {
    ...IN_PERIOD,
    label: 'Pitches with a second date',
    counts: 'Pairs pitched in the period who have reached a second date or more, even if it has ended.',
  },
  pitchesTogether: {
    ...IN_PERIOD,
    label: 'Pitches that led to a relationship',
    counts: 'Pairs pitched in the period who have reached a relationship, even if it has ended.',
  },
  pitchSuccess: {
    ...IN_PERIOD,
    unit: 'share',
    label: 'Pitch to date',
    counts: 'The share of the pairs pitched in the period who have met since.',
  },
  secondDateRate: {
    ...IN_PERIOD,
    unit: 'share',
    label: 'Second date rate',
    counts: 'The share of the couples who first met in the period that have reached a second date or more.',
  },
} as const satisfies Record<string, Figure>;
