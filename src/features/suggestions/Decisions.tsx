import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { EDITORS } from '@/domain/account';
import type { Customer } from '@/domain/customer';
import { newId } from '@/domain/ids';
import { awaitedSide } from '@/domain/introductions/pitch';
import type { Profile } from '@/domain/profile';
import type { Suggestion } from '@/domain/suggestion';
import { type Assessment, textsOf } from '@/domain/suggestions/assessment';
import type { Names } from '@/domain/suggestions/eligibility';
import type { Intent } from '@/domain/write';
import { RemindButton } from '@/records/introductions/AwaitedAnswer';
import { StepDialog } from '@/records/introductions/StepDialog';
import { useUnsent } from '@/records/useUnsent';
import { useWrite } from '@/records/useWrite';
import { useMay, useRecord } from '@/store/hooks';
import { useDraft } from '@/store/useDraft';
import { lacksReason, OverrideReason } from './OverrideReason';
import { PitchDialog } from './PitchDialog';
import styles from './Suggestions.module.css';

export interface Outcomes {
  onKept: () => void;
  onDismissed: () => void;
}

interface Props extends Outcomes {
  customer: Customer;
  candidate: Profile;
  names: Names;
  suggestion: Suggestion | undefined;
  /** Undefined when the server cannot be reached. It checks the musts when the write arrives. */
  assessment: Assessment | undefined;
}

const STEPS = {
  shortlisted: { verb: 'Shortlist', past: 'Shortlisted' },
  withdrawn: { verb: 'Dismiss', past: 'Dismissed' },
};

type Step = keyof typeof STEPS;

const collection = 'suggestions';

/** The write that takes a step, and the one that takes it back. */
function stepping(
  { customer, candidate, suggestion }: Props,
  values: Pick<Suggestion, 'status'> & { override?: string },
): [Intent, undo: Intent] {
  if (!suggestion) {
    const record = newId();
    const pair = { customer: customer.id, profile: customer.profile, candidate: candidate.id };
    return [
      { kind: 'create', collection, record, values: { ...pair, ...values } },
      { kind: 'delete', collection, record },
    ];
  }
  const { id: record, status } = suggestion;
  return [
    { kind: 'update', collection, record, values, expected: { status } },
    { kind: 'update', collection, record, values: { status }, expected: { status: values.status } },
  ];
}

export function Decisions(props: Props): ReactNode {
  const { customer, candidate, names, suggestion, assessment, onKept, onDismissed } = props;
  const own = useRecord('profiles', customer.profile);
  const [submit, { isLoading }] = useWrite();
  const [asking, setAsking] = useState<'override' | 'pitch'>();
  const [reason = '', onReason] = useDraft<string>(`override ${customer.id} ${candidate.id}`);
  const unsent = useUnsent(
    (values) => 'first' in values && values.customer === customer.id && values.candidate === candidate.id,
  );
  const status = suggestion?.status;
  const awaited = suggestion && awaitedSide(suggestion);
  if (!useMay(EDITORS) || (!awaited && (status === 'accepted' || status === 'declined'))) return null;

  const isBusy = isLoading || unsent !== undefined;
  const isRuledOut = assessment && textsOf(assessment, 'barred', 'unavailable').length > 0;
  const broken = assessment && !suggestion?.override ? textsOf(assessment, 'broken') : [];
  const override = { broken, reason, onReason };
  const close = (): void => setAsking(undefined);

  async function take(step: Step): Promise<boolean> {
    const overrides = step !== 'withdrawn' && broken.length > 0;
    const [intent, undo] = stepping(props, { status: step, ...(overrides && { override: reason }) });
    const { verb, past } = STEPS[step];
    const whom = `${names[1]} for ${names[0]}`;
    // The candidate stays on screen although they leave the ranking.
    onKept();
    // Back on the shortlist, a pitch to the candidate would be over all the same.
    const canBeUndone = !(awaited && status === 'shortlisted');
    const wording = {
      label: `${verb} ${whom}`,
      done: `${past} ${whom}`,
      undo: canBeUndone ? undo : undefined,
    };
    if (!(await submit(intent, wording))) return false;
    onReason(undefined);
    if (step === 'withdrawn') onDismissed();
    return true;
  }

  return (
    <div className={styles.decisions}>
      {status !== 'withdrawn' && (
        <Button disabled={isBusy} onClick={() => void take('withdrawn')}>
          {awaited ? 'Withdraw' : 'Dismiss'}
        </Button>
      )}
      {!awaited && status !== 'shortlisted' && (
        <Button
          type={broken.length > 0 ? 'default' : 'primary'}
          disabled={isBusy || isRuledOut}
          onClick={() => (broken.length > 0 ? setAsking('override') : void take('shortlisted'))}
        >
          Shortlist
        </Button>
      )}
      {awaited ? (
        <RemindButton suggestion={suggestion} side={awaited} />
      ) : (
        <Button
          type={status === 'shortlisted' ? 'primary' : 'default'}
          disabled={isBusy || isRuledOut || !own}
          onClick={() => setAsking('pitch')}
        >
          Pitch
        </Button>
      )}
      {asking === 'override' && (
        <StepDialog
          title="Override a must?"
          action="Shortlist"
          disabled={lacksReason(override)}
          onTake={() => take('shortlisted')}
          onClose={close}
        >
          <OverrideReason {...override} />
        </StepDialog>
      )}
      {asking === 'pitch' && own && (
        <PitchDialog
          {...{ customer, names, suggestion, override }}
          people={{ customer: own, candidate }}
          onPitch={onKept}
          onClose={close}
        />
      )}
    </div>
  );
}
