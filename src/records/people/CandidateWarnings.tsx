import type { ReactNode } from 'react';
import type { Suggestion } from '@/domain/suggestion';
import { checksOf, isBroken } from '@/domain/suggestions/checks';
import { useRecord, useToday } from '@/store/hooks';
import { AvailabilityOf } from '@/ui/people/AvailabilityTag';
import { Tag } from '@/ui/tags/Tag';

/** What has become of a queued candidate. Worked out on the device, so it is live and also shows offline. */
export function CandidateWarnings({ suggestion }: { suggestion: Suggestion }): ReactNode {
  const customer = useRecord('profiles', suggestion.profile);
  const candidate = useRecord('profiles', suggestion.candidate);
  const today = useToday();
  const checks =
    customer && candidate
      ? [...checksOf(customer, candidate, today), ...checksOf(candidate, customer, today)]
      : [];
  return (
    <>
      <AvailabilityOf id={suggestion.candidate} />
      {checks.some(isBroken) &&
        (suggestion.override ? (
          <Tag tone="warning">Must overridden</Tag>
        ) : (
          <Tag tone="danger">Breaks a must</Tag>
        ))}
    </>
  );
}
