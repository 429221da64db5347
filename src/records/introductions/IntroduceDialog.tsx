import type { ReactNode } from 'react';
import { bothSides } from '@/domain/introductions/dates';
import type { Match } from '@/domain/match';
import { withEffect } from '@/domain/write';
import { actionOf } from '@/protocol/endpoint';
import { INTRODUCTIONS_API } from '@/protocol/introductions';
import { HoldWarning } from '@/records/people/HoldWarning';
import { useWrite } from '@/records/useWrite';
import { StepDialog, TwoSides } from './StepDialog';
import { useStepMessages } from './useStepMessages';

export function IntroduceDialog({ match, onClose }: { match: Match; onClose: () => void }): ReactNode {
  const [write] = useWrite();
  const { drafts, preview } = useStepMessages();
  const step = actionOf(INTRODUCTIONS_API.introduce, { match: match.id, drafts });
  const introduce = (): Promise<boolean> =>
    write(withEffect(step, 'matches', match.id, { stage: 'introduced' }), {
      label: 'Introduce a match',
      done: 'Introduced',
    });
  return (
    <StepDialog wide title="Introduce them?" action="Introduce" onTake={introduce} onClose={onClose}>
      <p>This releases their contacts to each other, may use a credit, and cannot be undone.</p>
      <HoldWarning people={[match.profileA, match.profileB]} />
      <TwoSides>{bothSides(match).map((side) => preview({ kind: 'introduction', ...side }))}</TwoSides>
    </StepDialog>
  );
}
