import { nameOf, type Profile } from '@/domain/profile';
import { Avatar } from '@/ui/people/Avatar';
import type { Column, Sort } from '@/ui/table/columns';
import { StatusTag } from '@/ui/tags/Tag';
import { DateText } from '@/ui/time/Times';
import styles from './columns.module.css';

type Key = 'name' | 'birthDate' | 'city' | 'occupation' | 'status';

const column = (
  key: Key,
  title: string,
  width: number,
  rest?: Partial<Column<Profile>>,
): Column<Profile> => ({
  key,
  title,
  width,
  sortBy: [key],
  cell: (profile) => profile[key],
  ...rest,
});

export const COLUMNS = [
  column('name', 'Name', 170, {
    cell: (profile) => (
      <span className={styles.name}>
        <Avatar id={profile.id} name={nameOf(profile)} /> <bdi>{nameOf(profile)}</bdi>
      </span>
    ),
  }),
  column('birthDate', 'Born', 120, {
    minor: true,
    cell: ({ birthDate }) => birthDate && <DateText date={birthDate} />,
  }),
  column('city', 'City', 110, { minor: true }),
  column('occupation', 'Occupation', 140, { minor: true }),
  column('status', 'Status', 124, { cell: ({ status }) => <StatusTag status={status} /> }),
];

export function sorted(people: readonly Profile[], sort: Sort | undefined): readonly Profile[] {
  if (!sort || !COLUMNS.some(({ key }) => key === sort.key)) return people;
  const key = sort.key as Key;
  return people.toSorted((a, b) => a[key].localeCompare(b[key]) * (sort.descending ? -1 : 1));
}
