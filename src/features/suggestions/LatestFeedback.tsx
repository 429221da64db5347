import type { ReactNode } from 'react';
import type { Id } from '@/domain/ids';
import { feedbackFrom } from '@/records/people/queries';
import { useRows } from '@/store/hooks';
import { VerdictTag } from '@/ui/desk/VerdictTag';
import { Panel } from '@/ui/layout/Panel';
import { PersonChip } from '@/ui/people/PersonChip';
import { RelativeTime } from '@/ui/time/Times';

/** What the customer said of their last date, which is the best guide to the next. */
export function LatestFeedback({ person }: { person: Id }): ReactNode {
  const latest = useRows(feedbackFrom(person, 1)).rows?.[0];
  return (
    latest && (
      <Panel title="Latest feedback" aside={<RelativeTime at={latest.created} />}>
        <p>
          <PersonChip id={latest.about} /> <VerdictTag verdict={latest.verdict} />
        </p>
        <p dir="auto">{latest.comment}</p>
      </Panel>
    )
  );
}
