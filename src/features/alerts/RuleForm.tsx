import { Button, Checkbox, Input, Modal, Segmented, Select } from 'antd';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import {
  ALERT_FIGURES,
  type AlertKind,
  type AlertRule,
  LONGEST_NOTE,
  thresholdProblem,
} from '@/domain/alert';
import { type Failure, fieldErrorsOf } from '@/domain/failure';
import { type Id, newId } from '@/domain/ids';
import { changesBetween } from '@/domain/values';
import type { Intent } from '@/domain/write';
import { useSubmit } from '@/store/writes';
import { FIGURE_LABELS } from '@/ui/alerts/alertWords';
import { Field } from '@/ui/form/Field';
import { Notice } from '@/ui/states/Notice';
import styles from './Alerts.module.css';

type Edited = Pick<AlertRule, 'kind' | 'figure' | 'note' | 'anyTime'> & {
  /** Text once it has been typed in. */
  threshold: number | string | null;
};

export interface RuleDraft {
  id: Id;
  /** Absent for a new rule. */
  original?: AlertRule;
  values: Edited;
}

export const newRuleDraft = (): RuleDraft => ({
  id: newId(),
  values: { kind: 'silence', figure: 'swipes', threshold: 30, note: '', anyTime: false },
});

const KINDS: { value: AlertKind; label: string }[] = [
  { value: 'silence', label: 'No swipes' },
  { value: 'above', label: 'Too high' },
  { value: 'below', label: 'Too low' },
];

const FIGURES = ALERT_FIGURES.map((value) => ({ value, label: FIGURE_LABELS[value] }));

/** Digits only: "29,5" and "1.000" mean different numbers in different countries. */
const readThreshold = (typed: Edited['threshold']): number =>
  /^\s*\d+\s*$/.test(String(typed)) ? Number(typed) : NaN;

function intentOf({ id, original, values: typed }: RuleDraft): Intent {
  const values = { ...typed, threshold: readThreshold(typed.threshold) };
  const target = { collection: 'alertRules', record: id } as const;
  return original
    ? { kind: 'update', ...target, ...changesBetween(original, values) }
    : { kind: 'create', ...target, values };
}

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
  const problem = typingProblem ?? (failure && fieldErrorsOf(failure).threshold);
  const set = (change: Partial<Edited>): void => onChange({ ...draft, values: { ...values, ...change } });
  const close = (): void => onChange(undefined);

  function save(event: SubmitEvent): void {
    event.preventDefault();
    const found = thresholdProblem({ ...values, threshold: readThreshold(values.threshold) });
    setTypingProblem(found);
    if (found) return;
    setSaving(true);
    void submit(intentOf(draft), 'Save an alert rule')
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
          <Field label="Figure">
            {(wiring) => (
              <Select
                {...wiring}
                options={FIGURES}
                value={values.figure}
                onChange={(figure) => set({ figure })}
              />
            )}
          </Field>
        )}
        <Field label={isSilence ? 'Minutes without a swipe' : `Raise it ${values.kind}`} problem={problem}>
          {(wiring) => (
            <Input
              {...wiring}
              inputMode="numeric"
              suffix={!isSilence && values.figure === 'likeRate' ? '%' : ' '}
              value={values.threshold ?? ''}
              onChange={({ target }) => set({ threshold: target.value })}
            />
          )}
        </Field>
        <Field label="Note for the staff" hint="Displays show the rule, never the note.">
          {(wiring) => (
            <Input
              {...wiring}
              maxLength={LONGEST_NOTE}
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
