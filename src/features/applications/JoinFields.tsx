import { Checkbox, Input, type InputProps, Radio } from 'antd';
import { type ReactNode, use } from 'react';
import {
  ASKED_PURPOSES,
  CONSENT_WORDS,
  JOIN_PHOTOS,
  type JoinRequest,
  LONGEST_INTRODUCTION,
  type OpenForm,
} from '@/domain/applications';
import { CHILDREN, type Gender, GENDERS, SMOKING, WANTS_CHILDREN } from '@/domain/profile';
import { SOUGHT_CHOICES } from '@/records/people/wording';
import { DateInput } from '@/ui/form/DateInput';
import { type ControlProps, Field, FieldGrid } from '@/ui/form/Field';
import { ChoiceInput } from '@/ui/form/inputs';
import { LengthInput } from '@/ui/form/LengthInput';
import { PhotosInput } from '@/ui/people/PhotosInput';
import { AskedQuestions } from '@/ui/questions/AskedQuestions';
import { Hint } from '@/ui/request/Layouts';
import { ProblemsContext } from '@/ui/request/RequestForm';
import { Notice } from '@/ui/states/Notice';
import styles from './Join.module.css';
import { JoinWishes } from './JoinWishes';

const BEING: Record<Gender, string> = { woman: 'A woman', man: 'A man', nonbinary: 'Nonbinary' };

type Control<Value> = (props: ControlProps<Value>) => ReactNode;

const line =
  (input: InputProps): Control<string> =>
  ({ onChange, ...props }) => (
    <Input {...props} {...input} onChange={({ target }) => onChange(target.value)} />
  );

const paragraph: Control<string> = ({ onChange, ...props }) => (
  <Input.TextArea
    {...props}
    autoSize={{ minRows: 4 }}
    maxLength={LONGEST_INTRODUCTION}
    onChange={({ target }) => onChange(target.value)}
  />
);

const oneOf =
  (choices: readonly string[]): Control<string> =>
  (props) => <ChoiceInput {...props} placeholder="Choose" choices={choices} />;

interface Props {
  form: OpenForm;
  draft: JoinRequest;
  change: (values: Partial<JoinRequest>) => void;
  photos: ControlProps<string[]>;
}

export function JoinFields({ form, draft, change, photos }: Props): ReactNode {
  const problems = use(ProblemsContext);
  const field = <Value,>(
    name: keyof JoinRequest,
    label: string,
    control: Control<Value>,
    more?: { hint?: string; wide?: boolean },
  ): ReactNode => (
    <Field label={label} problem={problems[name]} quiet {...more}>
      {(wiring) =>
        control({ ...wiring, value: draft[name] as Value, onChange: (value) => change({ [name]: value }) })
      }
    </Field>
  );
  return (
    <div className={styles.fields}>
      <FieldGrid title="You">
        {field('name', 'Full name', line({ autoComplete: 'name', required: true, maxLength: 200 }), {
          hint: 'Required',
        })}
        {field('cardName', 'First name', line({ autoComplete: 'given-name', maxLength: 100 }), {
          hint: 'All that others see of your name',
        })}
        {field('email', 'Email', line({ type: 'email', autoComplete: 'email', required: true }), {
          hint: 'Required',
        })}
        {field('phone', 'Phone', line({ type: 'tel', autoComplete: 'tel', maxLength: 40 }))}
        {field<string>(
          'birthDate',
          'Date of birth',
          (props) => (
            <DateInput {...props} />
          ),
          { hint: 'Required' },
        )}
        {field('city', 'City', line({ autoComplete: 'address-level2', maxLength: 120 }))}
        <fieldset className={styles.group}>
          <legend>I am</legend>
          <Radio.Group
            name="gender"
            options={GENDERS.map((value) => ({ value, label: BEING[value] }))}
            value={draft.gender}
            onChange={({ target }) => change({ gender: target.value as Gender })}
          />
        </fieldset>
      </FieldGrid>
      <FieldGrid title="Your life">
        {field('occupation', 'Occupation', line({ maxLength: 200 }))}
        {field<number | string>('heightCm', 'Your height', (props) => (
          <LengthInput {...props} length="heightCm" />
        ))}
        {field('children', 'Do you have children?', oneOf(CHILDREN))}
        {field('wantsChildren', 'Would you like children?', oneOf(WANTS_CHILDREN))}
        {field('smoking', 'Do you smoke?', oneOf(SMOKING))}
        {field('bio', 'About you', paragraph, { wide: true, hint: 'Only your matchmakers read this' })}
        <Field
          label="Photos"
          hint={`Up to ${JOIN_PHOTOS.most}. We remove where and when they were taken.`}
          problem={problems.photos}
          quiet
          wide
        >
          {(wiring) => <PhotosInput {...wiring} {...photos} most={JOIN_PHOTOS.most} />}
        </Field>
      </FieldGrid>
      <AskedQuestions
        questions={form.questions}
        problems={problems}
        value={draft.custom}
        onChange={(custom) => change({ custom })}
      />
      <FieldGrid title="Whom you hope to meet">
        <fieldset className={styles.group}>
          <legend>I would like to meet</legend>
          <Checkbox.Group
            options={SOUGHT_CHOICES}
            value={draft.seeking}
            onChange={(seeking) => change({ seeking })}
          />
        </fieldset>
        <JoinWishes value={draft.preferences} onChange={(preferences) => change({ preferences })} />
        {problems.preferences && (
          <div className={styles.group} tabIndex={-1} aria-invalid>
            <Notice tone="danger">{problems.preferences}</Notice>
          </div>
        )}
      </FieldGrid>
      <FieldGrid title="Between us">
        {field('message', 'A message to us', paragraph, {
          wide: true,
          hint: 'Such as when to call. It is no part of your profile.',
        })}
        <fieldset className={styles.group}>
          <legend>Your consent</legend>
          {form.notice && <p className={styles.notice}>{form.notice}</p>}
          {ASKED_PURPOSES.map((purpose) => (
            <Checkbox
              key={purpose}
              checked={draft[purpose]}
              required={purpose === 'matchmaking'}
              onChange={({ target }) => change({ [purpose]: target.checked })}
            >
              {CONSENT_WORDS[purpose]}
            </Checkbox>
          ))}
          <Hint>Only the first is needed to apply. You can withdraw either at any time by telling us.</Hint>
        </fieldset>
      </FieldGrid>
    </div>
  );
}
