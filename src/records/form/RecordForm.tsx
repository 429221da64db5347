import { Button } from 'antd';
import { Fragment, type ReactNode, type SubmitEvent, useEffect, useRef, useState } from 'react';
import type { FormAccess, FormField } from '@/records/definition';
import styles from '@/records/drawer/Record.module.css';
import { FieldValue } from '@/ui/events/FieldValue';
import { ConflictDialog } from '@/ui/form/ConflictDialog';
import { Field, FieldGrid } from '@/ui/form/Field';
import { Notice } from '@/ui/states/Notice';
import { type FormSubject, useRecordForm } from './useRecordForm';

export function RecordForm<Row>({ inline, ...subject }: FormSubject<Row> & { inline?: boolean }): ReactNode {
  const { form, row } = subject;
  const state = useRecordForm(subject);
  const { values, problems, conflicts } = state;
  const access: FormAccess<Row> = { values: values as Row, change: state.change };

  const element = useRef<HTMLFormElement>(null);
  const [attempts, setAttempts] = useState(0);
  useEffect(() => {
    if (!state.saving) element.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }, [attempts, state.saving]);
  const save = (event: SubmitEvent): void => {
    event.preventDefault();
    setAttempts(attempts + 1);
    state.save();
  };

  function draw({ name, control, bare, fixed, ...field }: FormField<Row>): ReactNode {
    const props = {
      value: values[name] as never,
      onChange: (value: unknown) => state.change({ [name]: value }),
      disabled: fixed && row !== undefined,
    };
    if (bare) {
      return (
        <Fragment key={name}>
          {control(props, access)}
          {problems[name] && (
            <div className={styles.wholeLine} tabIndex={-1} aria-invalid>
              <Notice tone="danger">{problems[name]}</Notice>
            </div>
          )}
        </Fragment>
      );
    }
    return (
      <Field
        key={name}
        label={field.label}
        hint={field.hint}
        wide={field.wide}
        problem={problems[name]}
        onBlur={() => state.leave(name)}
      >
        {(wiring) => control({ ...wiring, ...props }, access)}
      </Field>
    );
  }

  const fields = form.sections.flatMap((section) => section.fields);
  const choices = Object.entries(conflicts ?? {}).map(([field, theirs]) => {
    const { label = field, show = (value: unknown) => <FieldValue field={field} value={value} /> } =
      fields.find(({ name }) => name === field) ?? {};
    return { field, label, mine: show(values[field] as never), theirs: show(theirs as never) };
  });

  return (
    <>
      <form ref={element} className={styles.form} data-inline={inline} noValidate onSubmit={save}>
        <div className={styles.scroller}>
          {form.sections.map(({ title, fields }, index) => (
            <FieldGrid key={title ?? index} title={title}>
              {fields.map(draw)}
            </FieldGrid>
          ))}
        </div>
        <footer>
          {form.Remarks && <form.Remarks values={access.values} />}
          {state.refusal && <Notice tone="danger">{state.refusal}</Notice>}
          <div className={styles.buttons}>
            <Button onClick={state.discard}>{state.changed && !inline ? 'Discard changes' : 'Cancel'}</Button>
            <Button type="primary" htmlType="submit" loading={state.saving}>
              Save
            </Button>
          </div>
        </footer>
      </form>
      {conflicts && (
        <ConflictDialog
          conflicts={choices}
          onResolve={state.resolveConflict}
          onCancel={() => state.resolveConflict(undefined)}
        />
      )}
    </>
  );
}
