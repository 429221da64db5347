import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { answerTo } from '@/domain/customAnswers';
import { ageOf, nameOf, type Profile } from '@/domain/profile';
import { capitalise } from '@/domain/text';
import type { CalendarDate } from '@/domain/time';
import { Portrait } from '@/records/people/Portrait';
import { useCustomFields } from '@/records/people/useVocabulary';
import { CRITERIA, seekingText } from '@/records/people/wording';
import { LengthText } from '@/ui/LengthText';
import { personLink } from '@/ui/navigation/links';
import { AvailabilityTag } from '@/ui/people/AvailabilityTag';
import { answerText } from '@/ui/questions/answerText';
import { OrUnknown } from '@/ui/states/OrUnknown';
import { useClockDate } from '@/ui/time/useClockDate';
import styles from './Suggestions.module.css';

const FACTS: Record<string, (profile: Profile) => ReactNode> = {
  Gender: ({ gender }) => capitalise(gender),
  Seeking: ({ seeking }) => seekingText(seeking),
  [CRITERIA.heightCm.label]: ({ heightCm }) =>
    heightCm > 0 && <LengthText length="heightCm" amount={heightCm} />,
  [CRITERIA.education.label]: ({ education }) => education,
  [CRITERIA.smoking.label]: ({ smoking }) => capitalise(smoking),
  [CRITERIA.children.label]: ({ children }) => capitalise(children),
  [CRITERIA.wantsChildren.label]: ({ wantsChildren }) => capitalise(wantsChildren),
  [CRITERIA.religion.label]: ({ religion }) => religion,
  [CRITERIA.languages.label]: ({ languages }) => languages.join(', '),
  [CRITERIA.interests.label]: ({ interests }) => interests.join(', '),
  About: ({ bio }) => bio,
};

function ageAndCity(profile: Profile, today: CalendarDate): string {
  const age = ageOf(profile, today);
  return [age && `${age.approximate ? 'About ' : ''}${age.years}`, profile.city].filter(Boolean).join(' · ');
}

/** Two people in two columns. `children` come between their faces and their facts. */
export function SideBySide({
  people,
  children,
}: {
  people: readonly Profile[];
  children: ReactNode;
}): ReactNode {
  const today = useClockDate();
  const answered = (useCustomFields() ?? [])
    .filter(({ name }) => people.some(({ custom }) => answerTo(custom, name)))
    .map((question) => [question.name, ({ custom }: Profile) => answerText(question, custom)] as const);
  const known = Object.entries(FACTS).filter(([, factOf]) => people.some(factOf));
  return (
    <>
      <div className={styles.faces}>
        {people.map((person) => (
          <div key={person.id}>
            <Portrait profile={person} />
            <p>
              <Link href={personLink(person.id)}>
                <bdi>{nameOf(person)}</bdi>
              </Link>
              <span>{ageAndCity(person, today)}</span>
              <span>{person.occupation}</span>
              <span>
                <AvailabilityTag availability={person.availability} />
              </span>
            </p>
          </div>
        ))}
      </div>
      {children}
      <table className={styles.facts}>
        <thead>
          <tr>
            <td />
            {people.map((person) => (
              <th key={person.id} scope="col">
                <bdi>{nameOf(person)}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...known, ...answered].map(([label, factOf], index) => (
            <tr key={index}>
              <th scope="row">{label}</th>
              {people.map((person) => (
                <td key={person.id}>
                  <OrUnknown>{factOf(person)}</OrUnknown>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
