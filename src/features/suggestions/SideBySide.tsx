import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { ageOf, nameOf, type Profile } from '@/domain/profile';
import { capitalise } from '@/domain/text';
import type { CalendarDate } from '@/domain/time';
import { Portrait } from '@/records/people/Portrait';
import { CRITERIA, seekingText } from '@/records/people/wording';
import { recordLink } from '@/ui/navigation/links';
import { OrUnknown } from '@/ui/states/OrUnknown';
import { useClockDate } from '@/ui/time/useClockDate';
import styles from './Suggestions.module.css';

const FACTS: Record<string, (profile: Profile) => string> = {
  Gender: ({ gender }) => capitalise(gender),
  Seeking: ({ seeking }) => seekingText(seeking),
  [CRITERIA.heightCm.label]: ({ heightCm }) => (heightCm ? `${heightCm} cm` : ''),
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
  return (
    <>
      <div className={styles.faces}>
        {people.map((person) => (
          <div key={person.id}>
            <Portrait profile={person} />
            <p>
              <Link href={recordLink('profiles', person.id)}>
                <bdi>{nameOf(person)}</bdi>
              </Link>
              <span>{ageAndCity(person, today)}</span>
              <span>{person.occupation}</span>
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
          {Object.entries(FACTS).map(([label, factOf]) => (
            <tr key={label}>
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
