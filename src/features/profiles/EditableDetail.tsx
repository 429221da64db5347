import PlusOutlined from '@ant-design/icons/PlusOutlined';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { nameOf, type Profile } from '@/domain/profile';
import type { FormField } from '@/records/definition';
import { RecordForm } from '@/records/form/RecordForm';
import { type FormSubject, recordDraftKey } from '@/records/form/useRecordForm';
import { useDraft } from '@/store/useDraft';
import styles from './Details.module.css';
import { DetailValue } from './DetailValue';
import { PROFILE_FORM } from './form';

const FIELDS = PROFILE_FORM.sections.flatMap(({ fields }) => fields);

/** A change to one of these can make someone look like another person in the pool. */
const IDENTIFYING: readonly string[] = ['name', 'email', 'phone', 'birthDate'];

/** The profile's form, cut down to some fields. `part` names their draft. */
export function editing(
  profile: Profile,
  part: string,
  fields: readonly FormField<Profile>[],
): Omit<FormSubject<Profile>, 'onDone'> {
  const Remarks = fields.some(({ name }) => IDENTIFYING.includes(name)) ? PROFILE_FORM.Remarks : undefined;
  const form = { ...PROFILE_FORM, sections: [{ fields }], Remarks };
  return { collection: 'profiles', form, row: profile, part, name: nameOf(profile) };
}

/** A paragraph, or a word such as an email that would have to be broken, goes under its label. */
const isLong = (value: unknown): boolean => typeof value === 'string' && /\S{24}|[^]{80}/.test(value);

interface Props {
  profile: Profile;
  field: FormField<Profile>;
  isKnown: boolean;
  mayEdit: boolean;
}

export function EditableDetail({ profile, field, isKnown, mayEdit }: Props): ReactNode {
  const [step, setStep] = useState<'untouched' | 'open' | 'closed'>('untouched');
  const [draft, setDraft] = useDraft(recordDraftKey('profiles', profile.id, '', field.name));
  const [editor, button] = [useRef<HTMLDivElement>(null), useRef<HTMLButtonElement>(null)];
  useEffect(() => {
    if (step === 'open') editor.current?.querySelector<HTMLElement>('input, textarea')?.focus();
    if (step === 'closed') button.current?.focus();
  }, [step, editor, button]);

  // What was typed before a reload is still there.
  if (mayEdit && (step === 'open' || draft)) {
    const fields = FIELDS.filter(({ name }) => name === field.name || field.follows?.includes(name));
    const close = (): void => setStep('closed');
    return (
      <div
        ref={editor}
        className={styles.editor}
        data-known={isKnown}
        onKeyDown={({ key, target }) => {
          // In an open list of choices, Escape closes only the list.
          if (key !== 'Escape' || (target as Element).getAttribute('aria-expanded') === 'true') return;
          setDraft(undefined);
          close();
        }}
      >
        <RecordForm {...editing(profile, field.name, fields)} inline onDone={close} />
      </div>
    );
  }
  const opener = { ref: button, type: 'button', onClick: () => setStep('open') } as const;
  if (!isKnown)
    return (
      <button {...opener} className={styles.add} aria-label={`Add: ${field.label}`}>
        <PlusOutlined aria-hidden /> {field.label}
      </button>
    );
  const line = {
    className: styles.line,
    'data-long': isLong(profile[field.name]) || undefined,
    children: (
      <>
        <span>{field.label}</span>{' '}
        <span dir="auto">
          <DetailValue profile={profile} field={field} />
        </span>
      </>
    ),
  };
  return mayEdit ? <button {...opener} {...line} title="Edit" /> : <div {...line} />;
}
