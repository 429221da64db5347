import type { ReactNode } from 'react';
import { ageOf, GENDERS, nameOf, type Profile, PROFILE_STATUSES } from '@/domain/profile';
import { capitalise } from '@/domain/text';
import { dateIn } from '@/domain/zonedTime';
import { personColumn, statusColumn, timeColumn } from '@/features/library/columns';
import { libraryPage } from '@/features/library/LibraryPage';
import { useCalendar } from '@/ui/time/calendar';
import { DateText } from '@/ui/time/Times';
import { useClockText } from '@/ui/time/useClockText';

const SOUGHT = { woman: 'women', man: 'men', nonbinary: 'nonbinary' };

function Age({ profile }: { profile: Profile }): ReactNode {
  const { timeZone } = useCalendar();
  const today = useClockText((nowMs) => dateIn(nowMs, timeZone));
  const age = ageOf(profile, today);
  return age?.approximate ? <span title="Only the year of birth is known">~{age.years}</span> : age?.years;
}

export default libraryPage({
  collection: 'profiles',
  title: 'Profiles',
  description: 'Everyone in the pool, paying or not.',
  columns: [
    { ...personColumn('id', 'Name'), key: 'name', sortBy: ['sortName'] },
    {
      key: 'age',
      title: 'Age',
      width: 72,
      numeric: true,
      cell: (profile) => (profile.birthDate || profile.birthYear) && <Age profile={profile} />,
      sortBy: ['-birthYear', '-birthDate'],
    },
    { key: 'gender', title: 'Gender', width: 92, cell: ({ gender }) => capitalise(gender) },
    {
      key: 'seeking',
      title: 'Seeking',
      width: 144,
      minor: true,
      cell: ({ seeking }) =>
        seeking.length === GENDERS.length
          ? 'Everyone'
          : capitalise(seeking.map((gender) => SOUGHT[gender]).join(', ')),
    },
    { key: 'city', title: 'City', width: 120, cell: ({ city }) => city, sortBy: ['city'] },
    {
      key: 'height',
      title: 'Height',
      minor: true,
      width: 92,
      numeric: true,
      cell: ({ heightCm }) => heightCm && `${heightCm} cm`,
      sortBy: ['heightCm'],
      descendingFirst: true,
    },
    statusColumn('status', 'Status'),
    timeColumn('created', 'Added'),
  ],
  defaultSort: { key: 'created', descending: true },
  tabs: { field: 'status', values: PROFILE_STATUSES },
  whenEmpty: 'People appear here as they are imported or sent by your own app.',
  nameOf,
  moreFacts: (profile) => [
    { label: 'Born', value: profile.birthDate ? <DateText date={profile.birthDate} /> : profile.birthYear },
    { label: 'Email', value: profile.email },
    { label: 'Phone', value: profile.phone },
    { label: 'Occupation', value: profile.occupation },
    { label: 'Education', value: profile.education },
    { label: 'Interests', value: profile.interests.join(', ') },
    { label: 'Languages', value: profile.languages.join(', ') },
    { label: 'Smokes', value: capitalise(profile.smoking) },
    { label: 'Has children', value: capitalise(profile.children) },
    { label: 'Wants children', value: capitalise(profile.wantsChildren) },
    { label: 'Religion', value: profile.religion },
    { label: 'About', value: profile.bio },
    { label: 'Reference', value: profile.ref },
    ...Object.entries(profile.custom).map(([label, value]) => ({ label, value })),
  ],
});
