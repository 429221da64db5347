import { PASS_REASONS } from '@/domain/card';
import type { ACTIVITY_FIGURES } from '@/domain/figures/activity';
import { quoted } from '@/server/sql';
import { CUSTOMERS, IS_NO_LOST_LEAD, MATCHES, type Rows, SUGGESTIONS } from './definition';

const PROFILES = {
  table: 'profiles',
  from: 'profiles AS r',
  people: ['r.id'],
  detail: 'r.city',
} satisfies Rows;

const SWIPES = {
  table: 'swipes',
  from: 'swipes AS r',
  at: 'r.at',
  people: ['r.swiper', 'r.target'],
  detail: 'r.decision',
} satisfies Rows;

/** A reason in someone's own words can name a person, so it is never a key. */
const OFFERED_REASON = `CASE r.reason COLLATE NOCASE
  ${PASS_REASONS.map((reason) => `WHEN ${quoted(reason)} THEN ${quoted(reason)}`).join(' ')}
  ELSE 'other' END`;

export const ACTIVITY_ROWS: Record<keyof typeof ACTIVITY_FIGURES, Rows> = {
  profiles: PROFILES,
  newProfiles: { ...PROFILES, at: 'r.created' },
  customers: { ...CUSTOMERS, detail: 'r.status' },
  suggestions: { ...SUGGESTIONS, at: 'r.at' },
  swipes: SWIPES,
  likes: { ...SWIPES, where: `r.decision = 'like'` },
  likeRate: { ...SWIPES, amount: `r.decision = 'like'` },
  matches: { ...MATCHES, at: 'r.at' },
  reasonedPasses: {
    ...SWIPES,
    where: `r.reason != '' AND r.decision = 'pass'`,
    detail: 'r.reason',
    contract: `contract.profile = r.swiper AND ${IS_NO_LOST_LEAD}`,
    keys: { reason: OFFERED_REASON },
  },
};
