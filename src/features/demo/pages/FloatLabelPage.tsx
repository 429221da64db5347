import { Button } from 'antd';
import { type ReactNode, useId } from 'react';
import { nameOf } from '@/domain/profile';
import { Form } from '@/features/demo/guide/Form';
import { Example, Guide, useSay } from '@/features/demo/guide/Guide';
import { type ProfileForm, useProfileForm } from '@/features/demo/guide/useProfileForm';
import { type FieldName, PROFILE_FIELDS } from '@/features/demo/people/ProfileFields';
import { blankProfile } from '@/features/demo/samples/people';
import styles from './FloatLabelPage.module.css';

const NAMES: FieldName[] = [
  'name',
  'email',
  'phone',
  'birthDate',
  'city',
  'heightCm',
  'gender',
  'seeking',
  'interests',
];

function FloatingField({ form, name }: { form: ProfileForm; name: FieldName }): ReactNode {
  const id = useId();
  const [label, control] = PROFILE_FIELDS[name];
  const problem = form.problems[name];
  return (
    <div className={styles.field} data-filled={String(form.typed[name] || '') !== ''}>
      <label htmlFor={id}>{label}</label>
      {control(form, {
        id,
        status: problem ? 'error' : undefined,
        'aria-invalid': !!problem,
        'aria-describedby': `${id}-problem`,
      })}
      <small id={`${id}-problem`} aria-live="polite">
        {problem}
      </small>
    </div>
  );
}

function Enquiry(): ReactNode {
  const say = useSay();
  const form = useProfileForm({ ...blankProfile(''), name: 'Rosa Berger', city: 'Berlin' });
  const submit = (): void => {
    const profile = form.check();
    if (profile) say(`${nameOf(profile)} would now be a lead.`);
  };
  return (
    <Form
      action="Take the enquiry"
      aside={<Button onClick={form.reset}>Start again</Button>}
      onSubmit={submit}
    >
      <div className={styles.fields}>
        {NAMES.map((name) => (
          <FloatingField key={name} form={form} name={name} />
        ))}
      </div>
    </Form>
  );
}

export default function FloatLabelPage(): ReactNode {
  return (
    <Guide>
      <Example title="An enquiry by phone" uses="form/inputs">
        <Enquiry />
      </Example>
    </Guide>
  );
}
