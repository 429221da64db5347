import type { ReactNode } from 'react';
import type { Match } from '@/domain/match';
import { capitalise } from '@/domain/text';
import { BookedTime } from '@/ui/desk/BookedTime';
import { Tag } from '@/ui/tags/Tag';
import { RelativeTime } from '@/ui/time/Times';
import { useClockDate } from '@/ui/time/useClockDate';

/** The one thing to know about a match at a glance. */
export function NextStep({ match }: { match: Match }): ReactNode {
  const today = useClockDate();
  if (match.stage === 'ended') return capitalise(match.endReason);
  if (match.feedbackDue && match.feedbackDue <= today) return <Tag tone="warning">Feedback due</Tag>;
  if (match.feedbackDue && match.dateAt) return <BookedTime at={match.dateAt} />;
  const verb = match.metAt ? 'Met' : match.introducedAt ? 'Introduced' : 'Matched';
  return (
    <span>
      {verb} <RelativeTime at={match.metAt || match.introducedAt || match.at} />
    </span>
  );
}
