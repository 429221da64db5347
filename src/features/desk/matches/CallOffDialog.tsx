import type { ReactNode } from 'react';
import { bothSides, calledOff } from '@/domain/introductions/dates';
import type { Match } from '@/domain/match';
import { withEffect } from '@/domain/write';
import { actionOf } from '@/protocol/endpoint';
import { INTRODUCTIONS_API } from '@/protocol/introductions';
import { StepDialog, TwoSides } from '@/records/introductions/StepDialog';
import { useStepMessages } from '@/records/introductions/useStepMessages';
import { useWrite } from '@/records/useWrite';

export function CallOffDialog({ match, onDone }: { match: Match; onDone: () => void }): ReactNode {
  const { id, dateAt, datePlace } = match;
  const [write] = useWrite();
  const { drafts, preview } = useStepMessages();
  const step = actionOf(INTRODUCTIONS_API.callOff, { match: id, seenDateAt: dateAt, drafts });
  // Whoever is not told that it is off needs no new invitation.
  const untold = drafts.filter(({ delivery }) => delivery === 'none');
  const rebook = actionOf(INTRODUCTIONS_API.book, {
    ...{ match: id, dateAt, datePlace, seenDateAt: '' },
    drafts: untold.map(({ profile, delivery }) => ({ kind: 'invitation', profile, delivery })),
  });
  const undo = withEffect(rebook, 'matches', id, { stage: match.stage, dateAt, datePlace });
  const callOff = (): Promise<boolean> =>
    write(withEffect(step, 'matches', id, { ...calledOff(match), dateAt: '', datePlace: '' }), {
      label: 'Call off a date',
      done: 'The date is off',
      undo: match.stage === 'ended' ? undefined : undo,
    });
  return (
    <StepDialog wide title="Call off the date?" action="Call it off" onTake={callOff} onClose={onDone}>
      <p>The message takes it out of their calendars, and gives no reason. No reminder follows.</p>
      <TwoSides>
        {bothSides(match).map((side) =>
          preview({ kind: 'cancellation', ...side, details: { dateAt, datePlace } }),
        )}
      </TwoSides>
    </StepDialog>
  );
}
