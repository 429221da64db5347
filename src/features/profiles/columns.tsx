import type { Profile } from '@/domain/profile';
import { capitalise } from '@/domain/text';
import { personColumn, statusColumn, timeColumn, unsorted } from '@/records/columns';
import { Age } from '@/records/people/Age';
import type { Question } from '@/records/people/useVocabulary';
import { seekingText } from '@/records/people/wording';
import { LengthText } from '@/ui/LengthText';
import { answerText } from '@/ui/questions/answerText';
import type { Column } from '@/ui/table/columns';
import { DateText } from '@/ui/time/Times';

const optional = (
  key: string,
  title: string,
  width: number,
  cell: Column<Profile>['cell'],
): Column<Profile> => ({
  key,
  title,
  width,
  cell,
  optional: true,
});

export const PROFILE_COLUMNS: readonly Column<Profile>[] = [
  { ...personColumn('id', 'Name'), key: 'name', width: 176, sortBy: ['sortName'] },
  {
    key: 'age',
    title: 'Age',
    width: 72,
    numeric: true,
    cell: (profile) => (profile.birthDate || profile.birthYear) && <Age profile={profile} />,
    sortBy: ['-birthYear', '-birthDate'],
  },
  { key: 'gender', title: 'Gender', stacked: 'plain', width: 92, cell: ({ gender }) => capitalise(gender) },
  { key: 'seeking', title: 'Seeking', width: 144, minor: true, cell: ({ seeking }) => seekingText(seeking) },
  {
    key: 'city',
    title: 'City',
    stacked: 'plain',
    width: 108,
    cell: ({ city }) => city,
    sortBy: ['sortCity'],
  },
  {
    key: 'height',
    title: 'Height',
    minor: true,
    width: 92,
    numeric: true,
    cell: ({ heightCm }) => heightCm && <LengthText length="heightCm" amount={heightCm} />,
    sortBy: ['heightCm'],
    descendingFirst: true,
  },
  unsorted(statusColumn('status', 'Status')),
  timeColumn('created', 'Added'),
  optional('email', 'Email', 220, ({ email }) => email),
  optional('phone', 'Phone', 160, ({ phone }) => phone),
  optional('born', 'Born', 116, ({ birthDate, birthYear }) =>
    birthDate ? <DateText date={birthDate} /> : birthYear,
  ),
  optional('occupation', 'Occupation', 160, ({ occupation }) => occupation),
  optional('education', 'Education', 150, ({ education }) => education),
  optional('religion', 'Religion', 120, ({ religion }) => religion),
  optional('languages', 'Languages', 170, ({ languages }) => languages.join(', ')),
  optional('interests', 'Interests', 220, ({ interests }) => interests.join(', ')),
  optional('smoking', 'Smokes', 104, ({ smoking }) => capitalise(smoking)),
  optional('children', 'Has children', 104, ({ children }) => capitalise(children)),
  optional('wantsChildren', 'Wants children', 116, ({ wantsChildren }) => capitalise(wantsChildren)),
  optional('tags', 'Tags', 160, ({ tags }) => tags.join(', ')),
  optional('ref', 'Reference', 130, ({ ref }) => ref),
];

export const questionColumn = (question: Question): Column<Profile> =>
  optional(`custom.${question.name}`, question.name, 150, ({ custom }) => answerText(question, custom));
