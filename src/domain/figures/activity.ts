// The size of the pool, and what happens in it.
import { CONTRACT_SPLITS, type Figure } from './figure';

const OPEN = { unit: 'count', time: 'period', breakdown: false, splits: [] } as const;

export const ACTIVITY_FIGURES = {
  profiles: {
    ...OPEN,
    time: 'now',
    label: 'Profiles',
    counts: 'Everyone in the pool, whatever their status.',
    counter: { sum: 'profiles', onlyAllTime: true },
  },
  newProfiles: {
    ...OPEN,
    label: 'New profiles',
    counts: 'People who were added to the pool, on the day that they were added or imported.',
  },
  customers: {
    ...OPEN,
    time: 'now',
    label: 'Customers and leads',
    counts: 'Everyone who has or had a contract, and every lead.',
    counter: { sum: 'customers', onlyAllTime: true },
  },
  suggestions: {
    ...OPEN,
    label: 'Suggestions',
    counts: 'Candidates who were proposed for a customer.',
    splits: CONTRACT_SPLITS,
    counter: { sum: 'suggestions' },
  },
  swipes: {
    ...OPEN,
    label: 'Swipes',
    counts: 'Likes and passes, on the day that they were given.',
    counter: { sum: 'swipes' },
  },
  likes: { ...OPEN, label: 'Likes', counts: 'Swipes that are likes.', counter: { sum: 'likes' } },
  likeRate: {
    ...OPEN,
    unit: 'share',
    label: 'Like rate',
    counts: 'The share of swipes that are likes.',
    counter: { sum: 'likes', rows: 'swipes' },
  },
  matches: {
    ...OPEN,
    label: 'Matches',
    counts: 'Pairs who like each other, on the day of the later like.',
    splits: CONTRACT_SPLITS,
    counter: { sum: 'matches' },
  },
  reasonedPasses: {
    ...OPEN,
    breakdown: true,
    lessIsBetter: true,
    label: 'Passes with a reason',
    counts: 'Passes that came with a reason, on the day that they were given.',
    splits: [...CONTRACT_SPLITS, 'reason'],
  },
} as const satisfies Record<string, Figure>;
