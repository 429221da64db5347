import { Checkbox, Input, type InputProps, Select } from 'antd';
import { type ReactNode, use, useId } from 'react';
import styles from './Request.module.css';
import { ProblemsContext } from './RequestForm';

interface Labelled {
  name: string;
  label: string;
  hint?: ReactNode;
}

interface ControlProps {
  id: string;
  status?: 'error';
  'aria-invalid': boolean;
  'aria-describedby': string;
}

function Field({
  name,
  label,
  hint,
  control,
}: Labelled & { control: (props: ControlProps) => ReactNode }): ReactNode {
  const id = useId();
  const problem = use(ProblemsContext)[name];
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      {control({
        id,
        status: problem ? 'error' : undefined,
        'aria-invalid': !!problem,
        'aria-describedby': `${id}-note`,
      })}
      <div id={`${id}-note`} className={styles.note}>
        {problem && <p data-tone="danger">{problem}</p>}
        {hint}
      </div>
    </div>
  );
}

export function TextField({ label, hint, type, ...input }: Labelled & InputProps): ReactNode {
  const Control = type === 'password' ? Input.Password : Input;
  const typed = type === 'password' ? {} : { type };
  return (
    <Field
      name={input.name}
      label={label}
      hint={hint}
      control={(props) => <Control autoComplete="off" spellCheck={false} {...props} {...typed} {...input} />}
    />
  );
}

export function LongTextField(field: Labelled): ReactNode {
  return (
    <Field
      {...field}
      control={(props) => <Input.TextArea {...props} name={field.name} rows={4} required />}
    />
  );
}

interface ChoiceProps<Value extends string> extends Labelled {
  options: readonly { value: Value; label: string }[];
  value: Value;
  onChange: (value: Value) => void;
}

export function ChoiceField<Value extends string>({
  options,
  value,
  onChange,
  ...field
}: ChoiceProps<Value>): ReactNode {
  return (
    <Field
      {...field}
      control={(props) => (
        <Select
          {...props}
          showSearch={{ optionFilterProp: 'label' }}
          options={[...options]}
          value={value}
          onChange={(chosen) => onChange(chosen)}
        />
      )}
    />
  );
}

export function TickField({ name, label, ticked }: Labelled & { ticked: boolean }): ReactNode {
  return (
    <Checkbox className={styles.tick} name={name} value="on" defaultChecked={ticked}>
      {label}
    </Checkbox>
  );
}

/** Fields side by side, where there is room. */
export function FieldRow({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.row}>{children}</div>;
}
