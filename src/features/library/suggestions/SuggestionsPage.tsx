import { SUGGESTION_STATUSES } from '@/domain/suggestion';
import { personColumn, staffColumn, statusColumn, timeColumn } from '@/features/library/columns';
import { libraryPage } from '@/features/library/LibraryPage';
import { formatPercent } from '@/ui/numbers';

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
  whenEmpty: 'A suggestion appears here when a matchmaker proposes a candidate to a customer.',
  nameOf: () => 'Suggestion',
  moreFacts: ({ reasons }) => [{ label: 'Reasons', value: reasons.join('; ') }],
});
