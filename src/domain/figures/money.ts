// These go by the matchmaker, package and source that the sale had, so a later handover moves none of them.
import { CONTRACT_SPLITS, type Figure } from './figure';

const AMOUNT = { unit: 'money', time: 'period', breakdown: true, splits: CONTRACT_SPLITS } as const;

export const MONEY_FIGURES = {
  sales: {
    ...AMOUNT,
    label: 'Sales',
    counts: 'What was sold and renewed, after discounts and waivers, on the day of the sale.',
  },
  cash: {
    ...AMOUNT,
    label: 'Cash',
    counts: 'Payments less refunds, on the day that the money moved. A correction counts with its mistake.',
  },
  refunds: {
    ...AMOUNT,
    lessIsBetter: true,
    label: 'Refunds',
    counts: 'Money that was paid back, leaving out refunds that were entered by mistake.',
  },
  owed: {
    ...AMOUNT,
    time: 'now',
    lessIsBetter: true,
    label: 'Owed',
    counts: 'What is unpaid of all instalments, whether they are due yet or not.',
  },
  owedOverdue: {
    ...AMOUNT,
    time: 'now',
    lessIsBetter: true,
    label: 'Overdue payments',
    counts: 'What is unpaid of the instalments that were due before today.',
  },
  packagesSold: {
    ...AMOUNT,
    unit: 'count',
    label: 'Packages sold',
    counts: 'First sales and renewals, on the day of the sale.',
  },
  renewals: {
    ...AMOUNT,
    unit: 'count',
    label: 'Renewals',
    counts: 'Sales to someone who already had a contract.',
  },
  renewalRate: {
    ...AMOUNT,
    unit: 'share',
    label: 'Renewal rate',
    counts:
      'Of the contracts that were renewed in the period, or ran out in it and are not renewed yet, the share that were renewed.',
  },
} as const satisfies Record<string, Figure>;
