import { EDITORS } from '@/domain/account';
import { SUGGESTION_STATUSES } from '@/domain/suggestion';
import { personColumn, staffColumn, statusColumn, timeColumn } from '@/features/library/columns';
import { daysFilter, personFilter, staffFilter } from '@/features/library/filters';
import { libraryPage } from '@/features/library/LibraryPage';
import { SetStatus } from '@/features/library/list/SelectionBar';
import { bulkIntent } from '@/store/requests/library';
import { formatPercent } from '@/ui/numbers';
import { SUGGESTION_FORM } from './form';

export default libraryPage({
  collection: 'suggestions',
  title: 'Suggestions',
  description: 'Candidates proposed to customers, with the chance of a mutual like.',
  columns: [
    personColumn('profile', 'Customer'),
    personColumn('candidate', 'Candidate'),
    {
      key: 'chance',
      title: 'Chance',
      width: 96,
      numeric: true,
      cell: ({ chance }) => chance && formatPercent(chance),
      sortBy: ['chance'],
      descendingFirst: true,
    },
    statusColumn('status', 'Status'),
    { ...staffColumn('proposedBy', 'Proposed by'), minor: true },
    timeColumn('at', 'Proposed'),
  ],
  defaultSort: { key: 'at', descending: true },
  tabs: { field: 'status', values: SUGGESTION_STATUSES },
  filters: [
    personFilter('profile', 'Customer'),
    personFilter('candidate', 'Candidate'),
    staffFilter('proposedBy', 'Proposed by'),
    daysFilter('at', 'Proposed'),
  ],
  whenEmpty: 'A suggestion appears here when a matchmaker proposes a candidate to a customer.',
  BulkActions: (selection) => (
    <SetStatus {...selection} collection="suggestions" statuses={SUGGESTION_STATUSES} />
  ),
  nameOf: () => 'Suggestion',
  moreFacts: ({ reasons }) => [{ label: 'Reasons', value: reasons.join('; ') }],
  form: SUGGESTION_FORM,
  removal: {
    roles: EDITORS,
    Consequences: () => (
      <p>
        Any swipes and any match between the two stay. To keep a record of the suggestion, withdraw it
        instead.
      </p>
    ),
    many: (ids) => bulkIntent({ collection: 'suggestions', ids, delete: true }),
  },
});
