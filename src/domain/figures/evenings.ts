// Each of these counts on the day that its evening starts.
import type { Figure } from './figure';

const OF_EVENINGS = { unit: 'count', time: 'period', breakdown: true, splits: ['evening'] } as const;

export const EVENING_FIGURES = {
  evenings: {
    ...OF_EVENINGS,
    breakdown: false,
    splits: [],
    label: 'Evenings',
    counts: 'Evenings at which the first round was seated.',
  },
  eveningGuests: { ...OF_EVENINGS, label: 'Guests', counts: 'Guests who came, once for each evening.' },
  eveningNoShows: {
    ...OF_EVENINGS,
    lessIsBetter: true,
    label: 'No-shows',
    counts: 'Guests who were marked as not having come.',
  },
  eveningMatches: {
    ...OF_EVENINGS,
    label: 'Matches at evenings',
    counts: 'Pairs of guests who both said yes, at evenings whose results were released.',
  },
  guestsMatched: {
    ...OF_EVENINGS,
    unit: 'share',
    label: 'Guests with a match',
    counts: 'The share of guests who went home with a match, at evenings whose results were released.',
  },
} as const satisfies Record<string, Figure>;
