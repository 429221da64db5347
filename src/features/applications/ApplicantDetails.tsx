import { Checkbox } from 'antd';
import type { ReactNode } from 'react';
import type { Applied } from '@/domain/applications';
import { cardNameOf } from '@/domain/cardName';
import type { Id } from '@/domain/ids';
import { ageOf } from '@/domain/profile';
import { capitalise, listOf } from '@/domain/text';
import { lengthText } from '@/domain/units';
import { useQuestionsFor } from '@/records/people/CustomAnswers';
import { PreferenceList } from '@/records/people/Preferences';
import { useToday } from '@/store/hooks';
import { useFileUrl } from '@/store/useFileUrl';
import { Facts } from '@/ui/layout/Facts';
import { answerText } from '@/ui/questions/answerText';
import { useUnits } from '@/ui/units';
import styles from './Applications.module.css';

export function ApplicantFacts({ answers }: { answers: Applied }): ReactNode {
  const { name, cardName = '', heightCm, seeking = [], custom = {}, preferences = [], consent } = answers;
  const units = useUnits();
  const facts = [
    { label: 'Name on the card', value: cardNameOf({ name, cardName }) },
    { label: 'Age', value: ageOf(answers, useToday())?.years },
    { label: 'Gender', value: capitalise(answers.gender ?? '') },
    { label: 'Seeking', value: capitalise(listOf(seeking, 'or')) },
    { label: 'Email', value: answers.email },
    { label: 'Phone', value: answers.phone },
    { label: 'City', value: answers.city },
    { label: 'Occupation', value: answers.occupation },
    { label: 'Height', value: heightCm && lengthText('heightCm', heightCm, units) },
    { label: 'Smokes', value: capitalise(answers.smoking ?? '') },
    { label: 'Has children', value: capitalise(answers.children ?? '') },
    { label: 'Wants children', value: capitalise(answers.wantsChildren ?? '') },
    { label: 'About them', value: answers.bio },
    ...useQuestionsFor(custom).map((question) => ({
      label: question.name,
      value: answerText(question, custom),
    })),
    { label: 'Looking for', value: preferences.length > 0 && <PreferenceList preferences={preferences} /> },
    { label: 'Their message', value: answers.message },
    { label: 'Came from', value: answers.source },
    {
      label: 'Consents to',
      value: capitalise(
        listOf(
          consent.map(({ purpose }) => purpose),
          'and',
        ),
      ),
    },
  ];
  return <Facts facts={facts.filter(({ value }) => value)} />;
}

function Photo({ record, name }: { record: Id; name: string }): ReactNode {
  const url = useFileUrl({ collection: 'applications', record, name, thumb: '480x600' });
  return <span>{url && <img src={url} alt="The applicant" />}</span>;
}

interface PhotosProps {
  application: Id;
  photos: readonly string[];
  dropped: readonly string[];
  /** Absent for someone who may not decide. */
  onDrop?: (dropped: string[]) => void;
}

/** A photo that is kept goes on the person's card. */
export function ApplicantPhotos({ application, photos, dropped, onDrop }: PhotosProps): ReactNode {
  return (
    <ul className={styles.photos} aria-label="Photos">
      {photos.map((name, index) => (
        <li key={name}>
          <Photo record={application} name={name} />
          {onDrop && (
            <Checkbox
              checked={!dropped.includes(name)}
              onChange={({ target }) =>
                onDrop(target.checked ? dropped.filter((other) => other !== name) : [...dropped, name])
              }
            >
              Keep photo {index + 1}
            </Checkbox>
          )}
        </li>
      ))}
    </ul>
  );
}
