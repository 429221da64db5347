import type { ReactNode } from 'react';
import { cardNameOf } from '@/domain/cardName';
import type { Profile } from '@/domain/profile';
import { AgeAndCity } from '@/records/people/Age';
import { useQuestionsFor } from '@/records/people/CustomAnswers';
import { Portrait } from '@/records/people/Portrait';
import { PreferenceList } from '@/records/people/Preferences';
import styles from '@/records/people/Profile.module.css';
import { Facts } from '@/ui/layout/Facts';
import { PersonChip } from '@/ui/people/PersonChip';
import { answerText } from '@/ui/questions/answerText';
import { StatusTag, Tag } from '@/ui/tags/Tag';
import { PROFILE_COLUMNS } from './columns';
import { ConsentList } from './Consents';

const FACTS = [
  'born',
  'gender',
  'seeking',
  'height',
  'education',
  'religion',
  'languages',
  'interests',
  'smoking',
  'children',
  'wantsChildren',
  'ref',
  'created',
].flatMap((key) => PROFILE_COLUMNS.filter((column) => column.key === key));

export function Overview({ row: profile }: { row: Profile }): ReactNode {
  const { email, phone, custom, preferences, neverIntroduce } = profile;
  const questions = useQuestionsFor(custom);
  return (
    <div className={styles.overview}>
      <header>
        <Portrait profile={profile} />
        <div>
          <strong>
            <AgeAndCity profile={profile} />
          </strong>
          <span>{profile.occupation}</span>
          {email && <a href={`mailto:${encodeURIComponent(email).replace('%40', '@')}`}>{email}</a>}
          {phone && <a href={`tel:${phone.replace(/\(0\)|[^\d+]/g, '')}`}>{phone}</a>}
          <p className={styles.tags}>
            <StatusTag status={profile.status} />
            {profile.tags.map((tag) => (
              <Tag key={tag}>{tag}</Tag>
            ))}
          </p>
        </div>
      </header>
      {profile.bio && (
        <p className={styles.prose} dir="auto">
          {profile.bio}
        </p>
      )}
      <Facts
        facts={[
          ...FACTS.map(({ title, cell }) => ({ label: title, value: cell(profile) })),
          ...questions.map((question) => ({ label: question.name, value: answerText(question, custom) })),
        ]}
      />
      <h3>On their card</h3>
      <p className={styles.prose} dir="auto">
        <strong>{cardNameOf(profile) || 'No name'}</strong>
        {profile.summary ? `\n${profile.summary}` : <small>, and no summary yet</small>}
      </p>
      <h3>Looking for</h3>
      {preferences.length > 0 ? (
        <PreferenceList preferences={preferences} />
      ) : (
        <small>No musts or wishes on record.</small>
      )}
      {neverIntroduce.length > 0 && (
        <>
          <h3>Never introduce to</h3>
          <p className={styles.tags}>
            {neverIntroduce.map((id) => (
              <PersonChip key={id} id={id} />
            ))}
          </p>
        </>
      )}
      <h3>Consent</h3>
      <ConsentList consents={profile.consent} />
    </div>
  );
}
