import { type ReactNode, useId } from 'react';
import styles from './Form.module.css';

/** What ties a control to its label and its problem. It can be spread on any antd input. */
export interface Wiring {
  id?: string;
  status?: 'error';
  disabled?: boolean;
  'aria-label'?: string;
  'aria-invalid'?: boolean;
  'aria-describedby'?: string;
}

export interface ControlProps<Value> extends Wiring {
  value: Value;
  onChange: (value: Value) => void;
}

interface Props {
  label: string;
  hint?: ReactNode;
  /** Shown in place of the hint. */
  problem?: string;
  /** The form reads the problem out itself. */
  quiet?: boolean;
  /** Takes a whole line of a `FieldGrid`. */
  wide?: boolean;
  onBlur?: () => void;
  children: (wiring: Wiring) => ReactNode;
}

export function Field({ label, hint, problem, quiet, wide, onBlur, children }: Props): ReactNode {
  const id = useId();
  const remark = problem ?? hint;
  return (
    <div className={styles.field} data-wide={wide || undefined} onBlur={onBlur}>
      <label htmlFor={id}>{label}</label>
      {children({
        id,
        status: problem ? 'error' : undefined,
        'aria-invalid': problem ? true : undefined,
        'aria-describedby': remark ? `${id}-remark` : undefined,
      })}
      <small id={`${id}-remark`} data-problem={problem && ''} role={problem && !quiet ? 'alert' : undefined}>
        {remark}
      </small>
    </div>
  );
}

/** Fields side by side where there is room, under a heading if they have one. */
export function FieldGrid({ title, children }: { title?: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className={styles.grid}>
      {title && <legend>{title}</legend>}
      {children}
    </fieldset>
  );
}
