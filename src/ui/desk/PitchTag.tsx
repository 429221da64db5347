import type { ReactNode } from 'react';
import { awaitedSide } from '@/domain/introductions/pitch';
import type { Suggestion } from '@/domain/suggestion';
import { StatusTag, Tag } from '@/ui/tags/Tag';

/** A suggestion's status, or the candidate's side of it where that says more. */
export function PitchTag({ suggestion }: { suggestion: Suggestion }): ReactNode {
  const { status, unanswered, candidateAnswer } = suggestion;
  if (unanswered) return <Tag>No answer</Tag>;
  if (candidateAnswer === 'pass' && (status === 'accepted' || status === 'declined'))
    return <Tag tone="danger">Candidate declined</Tag>;
  if (awaitedSide(suggestion) === 'candidate') return <Tag tone="info">With the candidate</Tag>;
  return <StatusTag status={status} />;
}
