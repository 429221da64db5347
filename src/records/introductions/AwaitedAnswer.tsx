import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { EDITORS } from '@/domain/account';
import { PASS_REASONS } from '@/domain/card';
import { addresseeOn } from '@/domain/introductions/pitch';
import type { Side, Suggestion } from '@/domain/suggestion';
import { type Decision, DECISIONS } from '@/domain/swipe';
import { DESK_API } from '@/protocol/desk';
import { actionOf } from '@/protocol/endpoint';
import { INTRODUCTIONS_API } from '@/protocol/introductions';
import { useUnsent } from '@/records/useUnsent';
import { useWrite } from '@/records/useWrite';
import { useMay, usePerson } from '@/store/hooks';
import { Choices } from '@/ui/cards/Choices';
import { Field } from '@/ui/form/Field';
import { TextInput } from '@/ui/form/inputs';
import { Hint } from '@/ui/request/Layouts';
import { StatusTag } from '@/ui/tags/Tag';
import styles from './Introductions.module.css';
import { StepDialog } from './StepDialog';
import { useStepMessages } from './useStepMessages';

interface Props {
  suggestion: Suggestion;
  /** Whose answer is awaited. */
  side: Side;
}

interface Closing {
  name: string;
  onClose: () => void;
}

function RemindDialog({ suggestion, side, name, onClose }: Props & Closing): ReactNode {
  const [write] = useWrite();
  const { drafts, preview } = useStepMessages();
  const remind = (): Promise<boolean> =>
    write(actionOf(INTRODUCTIONS_API.remind, { suggestion: suggestion.id, drafts }), {
      label: `Remind ${name}`,
      done: `Reminded ${name}`,
    });
  return (
    <StepDialog title={`Remind ${name}?`} action="Remind" onTake={remind} onClose={onClose}>
      {side === 'customer' && suggestion.status === 'shortlisted' && (
        <p>They have not been sent the details yet. This does so, and may use a credit.</p>
      )}
      {preview({ kind: 'pitchReminder', ...addresseeOn(side, suggestion) })}
    </StepDialog>
  );
}

export function RemindButton({ suggestion, side }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const name = usePerson(addresseeOn(side, suggestion).profile)?.name ?? '';
  return (
    <>
      <Button onClick={() => setOpen(true)}>Remind</Button>
      {isOpen && <RemindDialog {...{ suggestion, side, name }} onClose={() => setOpen(false)} />}
    </>
  );
}

function WhyNotDialog({
  name,
  onSay,
  onClose,
}: Closing & { onSay: (reason: string) => Promise<boolean> }): ReactNode {
  const [reason, setReason] = useState('');
  return (
    <StepDialog
      title={`${name} says no`}
      action="Record the no"
      onTake={() => onSay(reason)}
      onClose={onClose}
    >
      <Choices label="Why not?" choices={PASS_REASONS} chosen={reason} onChoose={setReason} />
      <Field label="In their words">
        {(wiring) => <TextInput {...wiring} value={reason} onChange={setReason} />}
      </Field>
      <Hint>Only staff see this. The other is told nothing.</Hint>
    </StepDialog>
  );
}

/** Records an answer that was given by phone, or asks for it again. `children` are further buttons. */
export function AwaitedAnswer({ suggestion, side, children }: Props & { children?: ReactNode }): ReactNode {
  const [write, { isLoading }] = useWrite();
  const [asksWhy, setAsksWhy] = useState(false);
  const name = usePerson(addresseeOn(side, suggestion).profile)?.name ?? '';
  const unsent = useUnsent((values) => values.suggestion === suggestion.id && values.side === side);
  const given = DECISIONS.find((decision) => decision === unsent?.decision);
  const answer = (decision: Decision, reason?: string): Promise<boolean> =>
    write(actionOf(DESK_API.answer, { suggestion: suggestion.id, side, decision, reason }), {
      label: `Record the answer of ${name}`,
      done: `${name} said ${decision === 'like' ? 'yes' : 'no'}`,
    });
  if (!useMay(EDITORS)) return null;
  return (
    <div className={styles.answers} role="group" aria-label={`Answer of ${name}`}>
      {given ? (
        <StatusTag status={given} />
      ) : (
        <>
          <Button disabled={isLoading} onClick={() => void answer('like')}>
            Yes
          </Button>
          <Button disabled={isLoading} onClick={() => setAsksWhy(true)}>
            No
          </Button>
          <RemindButton suggestion={suggestion} side={side} />
          {children}
        </>
      )}
      {asksWhy && (
        <WhyNotDialog
          name={name}
          onClose={() => setAsksWhy(false)}
          onSay={(reason) => answer('pass', reason)}
        />
      )}
    </div>
  );
}
