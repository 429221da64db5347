import type { ReactNode } from 'react';
import type { Profile } from '@/domain/profile';
import { capitalise } from '@/domain/text';
import type { FormField } from '@/records/definition';
import { useQuestionsFor } from '@/records/people/CustomAnswers';
import { PreferenceList } from '@/records/people/Preferences';
import { FieldValue } from '@/ui/events/FieldValue';
import { PersonName } from '@/ui/people/PersonName';
import { answerText } from '@/ui/questions/answerText';
import { PROFILE_COLUMNS } from './columns';
import { ConsentList } from './Consents';
import styles from './Details.module.css';

const COLUMN_OF: Partial<Record<keyof Profile, string>> = { birthDate: 'born', heightCm: 'height' };

function Answers({ profile: { custom } }: { profile: Profile }): ReactNode {
  return useQuestionsFor(custom)
    .filter((question) => answerText(question, custom))
    .map((question) => (
      <div key={question.name} className={styles.line}>
        <span>{question.name}</span>
        <span dir="auto">{answerText(question, custom)}</span>
      </div>
    ));
}

/** One field of a profile, in the words of the profiles' list. */
export function DetailValue({
  profile,
  field: { name, bare },
}: {
  profile: Profile;
  field: FormField<Profile>;
}): ReactNode {
  switch (name) {
    case 'name':
      return profile.name;
    case 'status':
      return capitalise(profile.status);
    case 'custom':
      return <Answers profile={profile} />;
    case 'consent':
      return <ConsentList consents={profile.consent} />;
    case 'preferences':
      if (profile.preferences.length === 0) return <p className={styles.none}>No musts or wishes yet.</p>;
      return <PreferenceList preferences={profile.preferences} />;
    case 'neverIntroduce':
      return profile.neverIntroduce.map((id) => (
        <span key={id} className={styles.person}>
          <PersonName id={id} />
        </span>
      ));
  }
  // Such a control has no label that a value could stand beside.
  if (bare) return null;
  const column = PROFILE_COLUMNS.find(({ key }) => key === (COLUMN_OF[name] ?? name));
  return column ? column.cell(profile) : <FieldValue field={name} value={profile[name]} />;
}
