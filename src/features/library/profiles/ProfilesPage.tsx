import { type ReactNode, useMemo } from 'react';
import { OWNERS } from '@/domain/account';
import { nameOf, PROFILE_STATUSES } from '@/domain/profile';
import type { ListDefinition } from '@/features/library/definition';
import { LibraryPage } from '@/features/library/LibraryPage';
import { LinkTab } from '@/features/library/links/LinkTab';
import { GoneProfile } from '@/features/library/rights/GoneProfile';
import { RightsTab } from '@/features/library/rights/RightsTab';
import { AnswersTab } from './AnswersTab';
import { PROFILE_COLUMNS, questionColumn } from './columns';
import { CustomerLink } from './CustomerLink';
import { CustomFieldsButton } from './CustomFields';
import { profileFilters } from './filters';
import { PROFILE_FORM } from './form';
import { Notes } from './Notes';
import { Overview } from './Overview';
import { PhotosTab } from './PhotosTab';
import { ProfileBulkActions } from './ProfileBulkActions';
import { ProfileCard } from './ProfileCard';
import { useOwnNewWords, useQuestions, useWords } from './useVocabulary';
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
  HeaderActions: CustomFieldsButton,
  BulkActions: ProfileBulkActions,
  nameOf,
  Overview,
  recordTabs: [
    { key: 'notes', label: 'Notes', Tab: ({ row }) => <Notes profile={row.id} /> },
    { key: 'photos', label: 'Photos', Tab: PhotosTab },
    { key: 'answers', label: 'Answers', Tab: AnswersTab },
    { key: 'link', label: 'Link', Tab: ({ row }) => <LinkTab profile={row.id} /> },
    { key: 'privacy', label: 'Privacy', Tab: RightsTab },
  ],
  Gone: GoneProfile,
  RecordActions: CustomerLink,
  historyOf: ({ id }) => ({ person: id }),
  form: PROFILE_FORM,
  removal: {
    roles: OWNERS,
    Consequences: WhatGoes,
  },
};

/** Columns and filters grow with the agency's own questions and words. */
export default function ProfilesPage(): ReactNode {
  const [cities, tags, questions] = [useWords('city'), useWords('tags'), useQuestions()];
  useOwnNewWords();
  const list = useMemo(
    () => ({
      ...PROFILES,
      columns: [...PROFILE_COLUMNS, ...questions.map(questionColumn)],
      filters: profileFilters(cities, tags, questions),
    }),
    [cities, tags, questions],
  );
  return <LibraryPage list={list} />;
}
