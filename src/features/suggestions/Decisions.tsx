import { Button, Modal } from 'antd';
import { type ReactNode, useState } from 'react';
import { EDITORS } from '@/domain/account';
import { consentTo } from '@/domain/consent';
import type { Customer } from '@/domain/customer';
import { newId } from '@/domain/ids';
import type { Profile } from '@/domain/profile';
import { isOpen, REASON_LENGTH, type Suggestion } from '@/domain/suggestion';
import { type Assessment, textsOf } from '@/domain/suggestions/assessment';
import type { Names } from '@/domain/suggestions/eligibility';
import { changesBetween } from '@/domain/values';
import { editOf, type Intent } from '@/domain/write';
import { useWrite } from '@/records/useWrite';
import { useMay } from '@/store/hooks';
import { useDraft } from '@/store/useDraft';
import { Field } from '@/ui/form/Field';
import { LongTextInput } from '@/ui/form/inputs';
import { Notice } from '@/ui/states/Notice';
import { type CardWords, SendDetails } from './SendDetails';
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
  sent: { verb: 'Send', past: 'Sent' },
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
  const [submit] = useWrite();
  const [asking, setAsking] = useState<Step>();
  const [busy, setBusy] = useState(false);
  const [reason = '', setReason] = useDraft<string>(`override ${customer.id} ${candidate.id}`);
  const [words = {}, setWords] = useDraft<CardWords>(`card ${candidate.id}`);
  const status = suggestion?.status;
  if (!useMay(EDITORS) || status === 'accepted' || status === 'declined') return null;

  const isRuledOut = assessment && textsOf(assessment, 'barred', 'unavailable').length > 0;
  const broken = assessment && !suggestion?.override ? textsOf(assessment, 'broken') : [];
  const mayShare = consentTo(candidate, 'sharing') === true;
  const isTooLong = reason.length > REASON_LENGTH;

  /** It goes first, so that the customer never sees the card as it was. */
  async function saveCard(): Promise<boolean> {
    if (Object.keys(changesBetween(candidate, words).values).length === 0) return true;
    const label = `Edit the card of ${names[1]}`;
    return submit(editOf('profiles', candidate, words), { label, done: 'Card saved' });
  }

  async function take(step: Step): Promise<void> {
    const overrides = step !== 'withdrawn' && broken.length > 0;
    const [intent, undo] = stepping(props, { status: step, ...(overrides && { override: reason }) });
    const { verb, past } = STEPS[step];
    const whom = `${names[1]} ${step === 'sent' ? 'to' : 'for'} ${names[0]}`;
    // The candidate stays on screen although they leave the ranking.
    onKept();
    setBusy(true);
    const isReady = step !== 'sent' || (await saveCard());
    const taken =
      isReady &&
      (await submit(intent, {
        label: `${verb} ${whom}`,
        done: `${past} ${whom}`,
        // Details that have been sent cannot be taken back.
        undo: step === 'sent' ? undefined : undo,
      }));
    setBusy(false);
    if (!taken) return;
    setAsking(undefined);
    setReason(undefined);
    if (step === 'sent') setWords(undefined);
    if (step === 'withdrawn') onDismissed();
  }

  return (
    <div className={styles.decisions}>
      {(!suggestion || isOpen(suggestion)) && (
        <Button disabled={busy} onClick={() => void take('withdrawn')}>
          {status === 'sent' ? 'Withdraw' : 'Dismiss'}
        </Button>
      )}
      {status !== 'shortlisted' && status !== 'sent' && (
        <Button
          type={broken.length > 0 ? 'default' : 'primary'}
          disabled={busy || isRuledOut}
          onClick={() => (broken.length > 0 ? setAsking('shortlisted') : void take('shortlisted'))}
        >
          Shortlist
        </Button>
      )}
      {status !== 'sent' && (
        <Button
          type={status === 'shortlisted' ? 'primary' : 'default'}
          disabled={busy || isRuledOut}
          onClick={() => setAsking('sent')}
        >
          Send
        </Button>
      )}
      {asking && (
        <Modal
          open
          title={asking === 'sent' ? `Send ${names[1]} to ${names[0]}?` : 'Override a must?'}
          width={asking === 'sent' && mayShare ? 680 : undefined}
          okText={STEPS[asking].verb}
          okButtonProps={{
            disabled:
              (asking === 'sent' && !mayShare) || (broken.length > 0 && (!reason.trim() || isTooLong)),
          }}
          confirmLoading={busy}
          onOk={() => void take(asking)}
          onCancel={() => setAsking(undefined)}
        >
          <div className={styles.stack}>
            {asking === 'sent' &&
              (mayShare ? (
                <SendDetails {...{ customer, candidate, names, words }} onChange={setWords} />
              ) : (
                <Notice tone="danger">
                  <bdi>{names[1]}</bdi> has not consented to sharing their profile. Record that on their
                  profile first.
                </Notice>
              ))}
            {broken.length > 0 && (
              <>
                <Notice tone="warning">{broken.join('. ')}.</Notice>
                <Field
                  label="Reason for overriding"
                  hint="It is logged with your name."
                  problem={isTooLong ? `Must be at most ${REASON_LENGTH} characters.` : undefined}
                >
                  {(wiring) => <LongTextInput {...wiring} value={reason} onChange={setReason} />}
                </Field>
              </>
            )}
          </div>
        </Modal>
      )}
    </div>
  );
}
