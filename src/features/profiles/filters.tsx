import { GENDERS } from '@/domain/profile';
import { is } from '@/domain/query';
import type { Filter } from '@/records/definition';
import { choiceFilter, endsOf, RangeControl, rangeSummary, wordFilter } from '@/records/filters';
import { TextInput } from '@/ui/form/inputs';
import { ageConditions } from '@/domain/filters/ages';
import type { Question } from '@/records/people/useVocabulary';
import { SOUGHT_CHOICES } from '@/records/people/wording';

const isAge = (text: string): boolean => /^[1-9]\d{1,2}$/.test(text);

const ageFilter: Filter = {
  key: 'age',
  label: 'Age',
  control: (props) => (
    <RangeControl
      {...props}
      label="Age"
      isEnd={isAge}
      end={(box) => <TextInput {...box} inputMode="numeric" />}
    />
  ),
  conditions(value, { today }) {
    const [youngest, oldest] = endsOf(value, isAge).map((end) => Number(end) || undefined);
    return (youngest ?? oldest) ? ageConditions(youngest, oldest, today) : [];
  },
  summary: (value) => rangeSummary(...endsOf(value, isAge)),
};

export const profileFilters = (
  cities: readonly string[],
  tags: readonly string[],
  questions: readonly Question[],
): Filter[] => [
  choiceFilter('gender', 'Gender', GENDERS),
  choiceFilter('seeking', 'Seeking', SOUGHT_CHOICES, (value) => [{ field: 'seeking', op: 'has', value }]),
  ageFilter,
  wordFilter('city', 'City', cities, (city) => [is('city', city)]),
  wordFilter('tag', 'Tag', tags, (value) => [{ field: 'tags', op: 'has', value }]),
  ...questions
    .filter(({ answers }) => answers.length > 0)
    .map(({ name: key, answers }) =>
      wordFilter(`custom.${key}`, key, answers, (value) => [{ field: 'custom', op: 'has', key, value }]),
    ),
];
