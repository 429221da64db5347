import { useMemo } from 'react';
import { OWNERS } from '@/domain/account';
import { nameOf, PROFILE_STATUSES } from '@/domain/profile';
import type { ListDefinition } from '@/records/definition';
import { usePoolFilters } from '@/records/people/filters/usePoolFilters';
import { Notes } from '@/records/people/Notes';
import { useOwnNewWords, useQuestions } from '@/records/people/useVocabulary';
import { AnswersTab } from './AnswersTab';
import { PROFILE_COLUMNS, questionColumn } from './columns';
import { PROFILE_FORM } from './form';
import { Overview } from './Overview';
import { PhotosTab } from './PhotosTab';
import { ProfileActions } from './ProfileActions';
import { ProfileCard } from './ProfileCard';
import { WhatGoes } from './WhatGoes';

const PROFILES: Omit<ListDefinition<'profiles'>, 'columns' | 'filters'> = {
  collection: 'profiles',
  title: 'Profiles',
  description: 'Everyone in the pool, paying or not.',
  defaultSort: { key: 'created', descending: true },
  tabs: { field: 'status', values: PROFILE_STATUSES },
  whileFiltered: () => ({ counted: false }),
  whenEmpty: 'People appear here as you add or import them, or as your own app sends them.',
  Card: ProfileCard,
  nameOf,
  Overview,
  recordTabs: [
    { key: 'notes', label: 'Notes', Tab: ({ row }) => <Notes profile={row.id} /> },
    { key: 'photos', label: 'Photos', Tab: PhotosTab },
    { key: 'answers', label: 'Answers', Tab: AnswersTab },
  ],
  RecordActions: ProfileActions,
  historyOf: ({ id }) => ({ person: id }),
  form: PROFILE_FORM,
  removal: {
    roles: OWNERS,
    Consequences: WhatGoes,
  },
};

/** Columns and filters grow with the agency's own questions and words. */
export function useProfileList(): ListDefinition<'profiles'> {
  const [filters, questions] = [usePoolFilters(), useQuestions()];
  useOwnNewWords();
  return useMemo(
    () => ({
      ...PROFILES,
      columns: [...PROFILE_COLUMNS, ...questions.map(questionColumn)],
      filters,
    }),
    [filters, questions],
  );
}
