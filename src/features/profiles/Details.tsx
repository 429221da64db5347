import type { ReactNode } from 'react';
import { EDITORS } from '@/domain/account';
import type { Profile } from '@/domain/profile';
import type { FormField } from '@/records/definition';
import { Section } from '@/records/drawer/Section';
import { FormButton } from '@/records/form/FormButton';
import { useMay } from '@/store/hooks';
import { isUnknown } from '@/ui/events/changes';
import styles from './Details.module.css';
import { DetailValue } from './DetailValue';
import { EditableDetail, editing } from './EditableDetail';
import { PROFILE_FORM } from './form';

type Field = FormField<Profile>;

const FOLLOWERS = PROFILE_FORM.sections.flatMap(({ fields }) =>
  fields.flatMap(({ follows = [] }) => follows),
);

const hasPreferences = ({ fields }: { fields: readonly Field[] }): number =>
  Number(fields.some(({ name }) => name === 'preferences'));

/** The form's own sections, so that a new field shows here too. What they look for comes first. */
const SECTIONS = PROFILE_FORM.sections.toSorted((a, b) => hasPreferences(b) - hasPreferences(a));

/** A short look leaves out what its heading already says. */
const IN_HEADING: readonly string[] = ['name', 'status', 'email', 'phone', 'city', 'occupation'];

const isKnown = (profile: Profile, { name, follows = [] }: Field): boolean =>
  [name, ...follows].some((field) => !isUnknown(profile[field]));

interface Props {
  profile: Profile;
  /** Only what is known, and nothing to edit. */
  short?: boolean;
}

/** What is known of a person. A click on a value edits it; what is unknown is a button that adds it. */
export function Details({ profile, short }: Props): ReactNode {
  const mayEdit = useMay(EDITORS) && !short;
  const isShown = (field: Field): boolean =>
    !FOLLOWERS.includes(field.name) &&
    !(short && IN_HEADING.includes(field.name)) &&
    (mayEdit || field.name === 'consent' || isKnown(profile, field));
  return SECTIONS.map(({ title = 'Details', fields: all }) => {
    const fields = all.filter(isShown);
    const lines = fields.filter(({ bare }) => !bare);
    // These bring several controls, which need more room than a line has.
    const blocks = fields.filter(({ bare }) => bare);
    const actions = blocks.length > 0 && (
      <FormButton type="text" title={title} {...editing(profile, title, all)}>
        Edit
      </FormButton>
    );
    return (
      fields.length > 0 && (
        <Section key={title} title={title} actions={mayEdit && actions}>
          <div className={styles.details}>
            {blocks.map((field) => (
              <DetailValue key={field.name} profile={profile} field={field} />
            ))}
            {lines.map((field) => (
              <EditableDetail
                key={field.name}
                {...{ profile, field, mayEdit }}
                isKnown={isKnown(profile, field)}
              />
            ))}
          </div>
        </Section>
      )
    );
  });
}
