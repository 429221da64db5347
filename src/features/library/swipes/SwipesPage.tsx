import { DECISIONS } from '@/domain/swipe';
import { capitalise } from '@/domain/text';
import { personColumn, staffColumn, statusColumn, timeColumn, unsorted } from '@/features/library/columns';
import { libraryPage } from '@/features/library/LibraryPage';

export default libraryPage({
  collection: 'swipes',
  title: 'Swipes',
  description: 'Each person’s answer about another.',
  columns: [
    personColumn('swiper', 'From'),
    { ...unsorted(statusColumn('decision', 'Decision')), width: 96 },
    personColumn('target', 'About'),
    timeColumn('at', 'Answered'),
    { key: 'source', title: 'Source', width: 80, cell: ({ source }) => capitalise(source) },
    { ...staffColumn('enteredBy', 'Entered by'), minor: true },
    { ...timeColumn('created', 'Recorded'), minor: true },
  ],
  defaultSort: { key: 'at', descending: true },
  tabs: {
    field: 'decision',
    values: DECISIONS,
    total: (decision, { swipes, likes }) => (decision === 'like' ? likes : swipes - likes),
  },
  whenEmpty: 'Likes and passes appear here as they are imported or sent by your own app.',
  nameOf: () => 'Swipe',
  moreFacts: ({ reason }) => [{ label: 'Reason', value: reason }],
});
