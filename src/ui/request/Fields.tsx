// The fields of a `RequestForm`: each is known by its name, under which the server's problem is found.
import { Checkbox, Input, type InputProps } from 'antd';
import { type ComponentProps, type ReactNode, use } from 'react';
import { Field } from '@/ui/form/Field';
import { ChoiceInput } from '@/ui/form/inputs';
import { useAutoFocus } from '@/ui/form/useAutoFocus';
import styles from './Request.module.css';
import { ProblemsContext } from './RequestForm';

interface Named {
  name: string;
  label: string;
  hint?: ReactNode;
}

function NamedField({ name, ...field }: Named & Pick<ComponentProps<typeof Field>, 'children'>): ReactNode {
  return <Field {...field} problem={use(ProblemsContext)[name]} quiet />;
}

export function TextField({ label, hint, type, ...input }: Named & InputProps): ReactNode {
  const ref = useAutoFocus(input.autoFocus);
  const Control = type === 'password' ? Input.Password : Input;
  const typed = type === 'password' ? {} : { type };
  return (
    <NamedField name={input.name} label={label} hint={hint}>
      {(wiring) => (
        <Control ref={ref} autoComplete="off" spellCheck={false} {...wiring} {...typed} {...input} />
      )}
    </NamedField>
  );
}

export function LongTextField(field: Named): ReactNode {
  return (
    <NamedField {...field}>
      {(wiring) => <Input.TextArea {...wiring} name={field.name} rows={4} required />}
    </NamedField>
  );
}

interface ChoiceProps<Value extends string> extends Named {
  options: readonly { value: Value; label: string }[];
  value: Value;
  onChange: (value: Value) => void;
}

export function ChoiceField<Value extends string>(props: ChoiceProps<Value>): ReactNode {
  const { options, value, onChange, ...field } = props;
  return (
    <NamedField {...field}>
      {(wiring) => (
        <ChoiceInput
          {...wiring}
          required
          // An empty value counts as none, and so shows as the placeholder.
          placeholder={options.find((option) => option.value === '')?.label}
          choices={options}
          value={value}
          onChange={(chosen) => onChange(chosen as Value)}
        />
      )}
    </NamedField>
  );
}

export function TickField({ name, label, ticked }: Named & { ticked: boolean }): ReactNode {
  return (
    <Checkbox className={styles.tick} name={name} value="on" defaultChecked={ticked}>
      {label}
    </Checkbox>
  );
}

/** Fields that share a line, where there is room. */
export function FieldRow({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.row}>{children}</div>;
}
