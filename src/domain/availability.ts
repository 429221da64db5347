import type { Match, Stage } from './match';

/** What a person's matches say of them. Empty is available. */
export type Availability = '' | 'dating' | 'relationship';

export const AVAILABILITY_WORDS: Record<Availability, string> = {
  '': 'available',
  dating: 'dating',
  relationship: 'in a relationship',
};

export const DATING_STAGES: readonly Stage[] = ['date set', 'met', 'second date'];

/** What one match makes of its two people. Once either is not keen, they are no longer dating. */
export function availabilityIn({ stage, verdictA, verdictB }: Match): Availability {
  if (stage === 'relationship') return stage;
  return DATING_STAGES.includes(stage) && verdictA !== 'not keen' && verdictB !== 'not keen' ? 'dating' : '';
}
