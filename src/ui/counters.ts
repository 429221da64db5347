import type { CounterName } from '@/domain/counters';
import { listLink } from '@/ui/navigation/links';
import type { Tone } from '@/ui/theme/palette';

/** The name, colour and list of each counter, so that figures and charts agree on every screen. */
export const COUNTER_LOOKS = {
  profiles: { label: 'Profiles', tone: 'info', href: listLink('profiles') },
  swipes: { label: 'Swipes', tone: 'accent', href: listLink('swipes') },
  likes: { label: 'Likes', tone: 'good', href: listLink('swipes', { decision: 'like' }) },
  matches: { label: 'Matches', tone: 'match', href: listLink('matches') },
  suggestions: { label: 'Suggestions', tone: 'info', href: listLink('suggestions') },
} satisfies Partial<Record<CounterName, { label: string; tone: Tone; href: string }>>;
