import { CONTRACT_SPLITS, type Figure } from './figure';

const IN_PERIOD = { unit: 'count', time: 'period', breakdown: true, splits: CONTRACT_SPLITS } as const;

export const LEAD_FIGURES = {
  newLeads: {
    ...IN_PERIOD,
    breakdown: false,
    label: 'New leads',
    counts:
      'Enquiries, whatever became of them. Someone who comes back after being won or lost counts again.',
  },
  openLeads: {
    ...IN_PERIOD,
    time: 'now',
    breakdown: false,
    label: 'Open leads',
    counts: 'Leads that are neither won nor lost yet.',
    splits: [...CONTRACT_SPLITS, 'stage'],
  },
  consultations: {
    ...IN_PERIOD,
    label: 'Consultations',
    counts: 'Appointments, which are tasks with a time, with someone who was a lead on that day.',
  },
  leadsWon: {
    ...IN_PERIOD,
    label: 'Leads won',
    counts: 'Leads who became customers, on the day that they did.',
  },
  leadsLost: {
    ...IN_PERIOD,
    lessIsBetter: true,
    label: 'Leads lost',
    counts: 'Leads that were marked as lost, on the day that they were.',
    splits: [...CONTRACT_SPLITS, 'reason'],
  },
  leadConversion: {
    ...IN_PERIOD,
    unit: 'share',
    label: 'Lead conversion',
    counts: 'Of the leads that were won or lost in the period, the share that were won.',
  },
} as const satisfies Record<string, Figure>;
