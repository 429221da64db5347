// What the rows of a figure, or of one of the pool's numbers, are called and hold.
import { type FigureName, FIGURES } from '@/domain/figures/catalogue';
import { CONTRACT_SPLITS, type Figure } from '@/domain/figures/figure';
import { isPoolList, type PoolList } from '@/protocol/reports';

export type List = Pick<Figure, 'label' | 'counts' | 'unit' | 'time' | 'splits'> & {
  /** Heads the column of what each row adds. There is none where each adds 1. */
  adds?: string;
};

const OF_POOL = { unit: 'count', time: 'now', splits: CONTRACT_SPLITS } as const;

const POOL_LISTS: Record<PoolList, List> = {
  waiting: {
    ...OF_POOL,
    label: 'Customers waiting',
    counts:
      'Current customers who look for such people, each with the part of their introductions that falls to this group.',
    adds: 'Introductions',
  },
  available: {
    ...OF_POOL,
    splits: [],
    label: 'People available',
    counts: 'People whom a ranking would offer now.',
  },
  unplaced: {
    ...OF_POOL,
    label: 'Customers with unknown wishes',
    counts: 'Current customers who are owed introductions, and whose gender, age or wishes are not known.',
  },
};

const ADDS: Partial<Record<FigureName, string>> = {
  promised: 'Introductions',
  daysToFirstIntroduction: 'Waited',
  renewalRate: 'Renewed',
  leadConversion: 'Won',
  pitchSuccess: 'Met',
  secondDateRate: 'Met again',
  guestsMatched: 'Matched',
  likeRate: 'Like',
};

export const listOf = (name: FigureName | PoolList): List =>
  isPoolList(name)
    ? POOL_LISTS[name]
    : { ...FIGURES[name], adds: FIGURES[name].unit === 'money' ? 'Amount' : ADDS[name] };
