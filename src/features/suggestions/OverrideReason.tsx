import type { ReactNode } from 'react';
import { REASON_LENGTH } from '@/domain/suggestion';
import { Field } from '@/ui/form/Field';
import { LongTextInput } from '@/ui/form/inputs';
import { Notice } from '@/ui/states/Notice';

export interface Override {
  /** The musts that the two break. */
  broken: readonly string[];
  reason: string;
  onReason: (reason: string | undefined) => void;
}

export const lacksReason = ({ broken, reason }: Override): boolean =>
  broken.length > 0 && (!reason.trim() || reason.length > REASON_LENGTH);

export function OverrideReason({ broken, reason, onReason }: Override): ReactNode {
  if (broken.length === 0) return null;
  return (
    <>
      <Notice tone="warning">{broken.join('. ')}.</Notice>
      <Field
        label="Reason for overriding"
        hint="It is logged with your name."
        problem={reason.length > REASON_LENGTH ? `Must be at most ${REASON_LENGTH} characters.` : undefined}
      >
        {(wiring) => <LongTextInput {...wiring} value={reason} onChange={onReason} />}
      </Field>
    </>
  );
}
