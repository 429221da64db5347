import type { ReactNode } from 'react';
import type { Customer } from '@/domain/customer';
import type { LeadStage } from '@/domain/leads/lead';
import type { Stage } from '@/domain/match';
import type { Profile } from '@/domain/profile';
import type { SuggestionStatus } from '@/domain/suggestion';
import type { Decision } from '@/domain/swipe';
import { capitalise } from '@/domain/text';
import type { Tone } from '@/ui/theme/palette';
import styles from './Tag.module.css';

export function Tag({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <span className={styles.tag} data-tone={tone}>
      {children}
    </span>
  );
}

export type Status = Profile['status'] | Customer['status'] | SuggestionStatus | Decision | Stage | LeadStage;

/** One table, so that a word has the same colour wherever it appears. */
const TONES: Record<Status, Tone> = {
  active: 'good',
  paused: 'warning',
  suspended: 'danger',
  archived: 'neutral',
  lead: 'info',
  'on hold': 'warning',
  completed: 'match',
  cancelled: 'neutral',
  new: 'accent',
  contacted: 'info',
  consultation: 'match',
  offer: 'warning',
  won: 'good',
  lost: 'neutral',
  proposed: 'neutral',
  shortlisted: 'warning',
  sent: 'info',
  accepted: 'good',
  declined: 'danger',
  withdrawn: 'neutral',
  like: 'good',
  pass: 'neutral',
  matched: 'match',
  introduced: 'info',
  'date set': 'warning',
  met: 'info',
  'second date': 'good',
  relationship: 'good',
  ended: 'neutral',
};

/** Any status, a swipe's decision or the stage of a match or a lead. */
export function StatusTag({ status }: { status: Status }): ReactNode {
  return <Tag tone={TONES[status]}>{capitalise(status)}</Tag>;
}
