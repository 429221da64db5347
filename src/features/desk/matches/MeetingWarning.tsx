import type { ReactNode } from 'react';
import type { Match } from '@/domain/match';
import { HoldWarning } from '@/records/people/HoldWarning';

/** For any step that leads to the first meeting, which is when some contracts use a credit. */
export function MeetingWarning({ match }: { match: Match }): ReactNode {
  return !match.metAt && <HoldWarning people={[match.profileA, match.profileB]} rule="date held" />;
}
