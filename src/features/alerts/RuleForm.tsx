import { Button, Checkbox, Input, Modal, Segmented } from 'antd';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { type AlertKind, LONGEST_RULE_NOTE } from '@/domain/alert';
import { type Failure, fieldErrorsOf } from '@/domain/failure';
import { FIGURES } from '@/domain/figures/catalogue';
import { useAppSelector } from '@/store/hooks';
import { selectCurrency } from '@/store/selectors';
import { useSubmit } from '@/store/writes';
import { Field } from '@/ui/form/Field';
import { FigureSelect, PeriodSelect } from '@/ui/form/FigureSelect';
import { Notice } from '@/ui/states/Notice';
import styles from './Alerts.module.css';
import { type Edited, intentOf, type RuleDraft } from './ruleDraft';

const KINDS: { value: AlertKind; label: string }[] = [
  { value: 'silence', label: 'No swipes' },
  { value: 'above', label: 'Too high' },
  { value: 'below', label: 'Too low' },
];

interface Props {
  draft: RuleDraft;
  /** Undefined closes the form. */
  onChange: (draft: RuleDraft | undefined) => void;
}

export function RuleForm({ draft, onChange }: Props): ReactNode {
  const submit = useSubmit();
  const [failure, setFailure] = useState<Failure>();
  const [isSaving, setSaving] = useState(false);
  const [typingProblem, setTypingProblem] = useState<string>();
  const { values } = draft;
  const isSilence = values.kind === 'silence';
  const currency = useAppSelector(selectCurrency);
  const { counts, time, unit } = FIGURES[values.figure];
  const refused = failure && fieldErrorsOf(failure);
  const problem = typingProblem ?? refused?.threshold ?? refused?.amount;
  const set = (change: Partial<Edited>): void => onChange({ ...draft, values: { ...values, ...change } });
  const close = (): void => onChange(undefined);

  function save(event: SubmitEvent): void {
    event.preventDefault();
    const intent = intentOf(draft, currency);
    setTypingProblem('problem' in intent ? intent.problem : undefined);
    if ('problem' in intent) return;
    setSaving(true);
    void submit(intent, 'Save an alert rule')
      .then(close, setFailure)
      .finally(() => setSaving(false));
  }

  return (
    <Modal open title={draft.original ? 'Edit the rule' : 'New rule'} footer={null} onCancel={close}>
      <form className={styles.form} onSubmit={save}>
        <Segmented
          block
          aria-label="Kind"
          options={KINDS}
          value={values.kind}
          onChange={(kind) => set({ kind })}
        />
        {!isSilence && (
          <Field label="Figure" hint={counts}>
            {(wiring) => (
              <FigureSelect {...wiring} value={values.figure} onChange={(figure) => set({ figure })} />
            )}
          </Field>
        )}
        {!isSilence && time === 'period' && (
          <Field label="Period">
            {(wiring) => (
              <PeriodSelect
                {...wiring}
                value={values.period || 'today'}
                onChange={(period) => set({ period })}
              />
            )}
          </Field>
        )}
        <Field label={isSilence ? 'Minutes without a swipe' : `Raise it ${values.kind}`} problem={problem}>
          {(wiring) => (
            <Input
              {...wiring}
              inputMode={unit === 'money' ? 'decimal' : 'numeric'}
              suffix={(!isSilence && { share: '%', money: currency, days: 'days', count: '' }[unit]) || ' '}
              value={values.threshold ?? ''}
              onChange={({ target }) => set({ threshold: target.value })}
            />
          )}
        </Field>
        <Field label="Note for the staff" hint="Displays never show the note.">
          {(wiring) => (
            <Input
              {...wiring}
              maxLength={LONGEST_RULE_NOTE}
              value={values.note}
              onChange={({ target }) => set({ note: target.value })}
            />
          )}
        </Field>
        {!isSilence && (
          <Checkbox checked={values.anyTime} onChange={({ target }) => set({ anyTime: target.checked })}>
            Also outside opening hours
          </Checkbox>
        )}
        {failure && !problem && <Notice tone="danger">{failure.message}</Notice>}
        <div className={styles.buttons}>
          <Button onClick={close}>Cancel</Button>
          <Button type="primary" htmlType="submit" loading={isSaving}>
            Save the rule
          </Button>
        </div>
      </form>
    </Modal>
  );
}
