import { STAGES } from '@/domain/match';
import { personColumn, statusColumn, timeColumn, unsorted } from '@/features/library/columns';
import { libraryPage } from '@/features/library/LibraryPage';

export default libraryPage({
  collection: 'matches',
  title: 'Matches',
  description: 'Pairs who like each other, and how far they have come.',
  columns: [
    personColumn('profileA', 'Person'),
    personColumn('profileB', 'Matched with'),
    statusColumn('stage', 'Stage'),
    timeColumn('at', 'Matched'),
    unsorted(timeColumn('introducedAt', 'Introduced')),
  ],
  defaultSort: { key: 'at', descending: true },
  tabs: { field: 'stage', values: STAGES },
  whenEmpty: 'Two people match when each likes the other.',
  nameOf: () => 'Match',
});
