import type { ReactNode } from 'react';
import { useSearch } from 'wouter';
import { EDITORS } from '@/domain/account';
import { awake, FIRST_ANSWERS, WAITING_YESES } from '@/domain/desk/agenda';
import { is } from '@/domain/query';
import { isOpen, SUGGESTION_STATUSES } from '@/domain/suggestion';
import { personColumn, staffColumn, statusColumn, timeColumn } from '@/records/columns';
import { choiceFilter, daysFilter, personFilter, staffFilter } from '@/records/filters';
import { libraryPage } from '@/records/LibraryPage';
import { SetStatus } from '@/records/list/SetStatus';
import { PairName } from '@/records/people/PairName';
import { PitchTag } from '@/ui/desk/PitchTag';
import { LinkButton } from '@/ui/navigation/LinkButton';
import { workbenchLink } from '@/ui/navigation/links';
import { formatPercent } from '@/ui/numbers';
import { AvailabilityOf } from '@/ui/people/AvailabilityTag';
import { PersonChip } from '@/ui/people/PersonChip';
import { SUGGESTION_FORM } from './form';
import { SuggestionsHeader } from './SuggestionsHeader';
import { Workbench } from './Workbench';

const ATTENTION = [
  { value: 'answers', label: 'Answer outstanding' },
  { value: 'yeses', label: 'Yes waiting for the other side' },
];

const List = libraryPage({
  collection: 'suggestions',
  title: 'Suggestions',
  description: 'Candidates proposed to customers, with the chance of a mutual like.',
  columns: [
    { ...personColumn('profile', 'Customer'), width: 170 },
    {
      ...personColumn('candidate', 'Candidate'),
      width: 240,
      cell: (row) => (
        <>
          <PersonChip id={row.candidate} /> {isOpen(row) && <AvailabilityOf id={row.candidate} />}
        </>
      ),
    },
    {
      key: 'chance',
      title: 'Chance',
      width: 88,
      numeric: true,
      cell: ({ chance }) => chance && formatPercent(chance),
      sortBy: ['chance'],
      descendingFirst: true,
    },
    { ...statusColumn('status', 'Status'), width: 156, cell: (row) => <PitchTag suggestion={row} /> },
    { ...staffColumn('proposedBy', 'Proposed by'), width: 150, minor: true },
    { ...timeColumn('at', 'Proposed'), minor: true },
  ],
  defaultSort: { key: 'at', descending: true },
  tabs: { field: 'status', values: SUGGESTION_STATUSES },
  filters: [
    choiceFilter('attention', 'Needs attention', ATTENTION, (value, { today }) => [
      ...(value === 'yeses' ? WAITING_YESES : FIRST_ANSWERS),
      awake(today),
    ]),
    personFilter('profile', 'Customer'),
    personFilter('candidate', 'Candidate'),
    staffFilter('matchmaker', 'Matchmaker', (id) => is('customer.matchmaker', id)),
    staffFilter('proposedBy', 'Proposed by'),
    daysFilter('at', 'Proposed'),
  ],
  whenEmpty: 'Find candidates for a customer, or fill the queues of all who are due.',
  HeaderActions: SuggestionsHeader,
  BulkActions: (selection) => (
    <SetStatus {...selection} collection="suggestions" statuses={SUGGESTION_STATUSES} />
  ),
  nameOf: (row) => <PairName a={row.candidate} joiner="for" b={row.profile} />,
  moreFacts: ({ reasons, override }) => [
    {
      label: 'Reasons at the time',
      value: reasons.length > 0 && reasons.map((reason, index) => <p key={index}>{reason}</p>),
    },
    ...(override ? [{ label: 'Must overridden', value: override }] : []),
  ],
  RecordActions: ({ row }) => (
    <LinkButton href={workbenchLink(row.customer, row.candidate)}>Compare</LinkButton>
  ),
  form: SUGGESTION_FORM,
  removal: {
    roles: EDITORS,
    Consequences: () => (
      <p>
        Any swipes and any match between the two stay. To keep a record of the suggestion, withdraw it
        instead.
      </p>
    ),
  },
});

export default function SuggestionsPage(): ReactNode {
  const parameters = new URLSearchParams(useSearch());
  const customer = parameters.get('for');
  return customer ? <Workbench id={customer} chosen={parameters.get('with') ?? undefined} /> : <List />;
}
