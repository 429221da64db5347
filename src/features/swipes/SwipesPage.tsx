import { EDITORS } from '@/domain/account';
import { DECISIONS, type Swipe, SWIPE_SOURCES } from '@/domain/swipe';
import { capitalise } from '@/domain/text';
import { SWIPE_RULES } from '@/domain/validation/swipeRules';
import { personColumn, staffColumn, statusColumn, timeColumn, unsorted } from '@/records/columns';
import { fieldsOf } from '@/records/definition';
import { choiceFilter, daysFilter, personFilter } from '@/records/filters';
import { libraryPage } from '@/records/LibraryPage';
import { PairName } from '@/records/people/PairName';
import type { ControlProps } from '@/ui/form/Field';
import { ChoiceInput, LongTextInput } from '@/ui/form/inputs';
import { RecordAnswer } from './RecordAnswer';

const field = fieldsOf<Swipe>();

const FIELDS = [
  field('decision', 'Decision', (props) => (
    <ChoiceInput {...(props as ControlProps<string>)} required choices={DECISIONS} />
  )),
  field('reason', 'Reason', (props) => <LongTextInput {...props} />, { wide: true }),
];

export default libraryPage({
  collection: 'swipes',
  title: 'Swipes',
  description: 'Each person’s answer about another.',
  columns: [
    personColumn('swiper', 'From'),
    { ...unsorted(statusColumn('decision', 'Decision')), width: 96 },
    personColumn('target', 'About'),
    { ...timeColumn('at', 'Answered'), stacked: 'plain' },
    { key: 'source', title: 'Source', width: 80, cell: ({ source }) => capitalise(source) },
    { ...staffColumn('enteredBy', 'Entered by'), minor: true },
    { ...timeColumn('created', 'Recorded'), optional: true },
    { key: 'reason', title: 'Reason', width: 200, optional: true, cell: ({ reason }) => reason },
  ],
  defaultSort: { key: 'at', descending: true },
  tabs: {
    field: 'decision',
    values: DECISIONS,
    total: (decision, { swipes, likes }) => (decision === 'like' ? likes : swipes - likes),
  },
  filters: [
    personFilter('swiper', 'From'),
    personFilter('target', 'About'),
    personFilter('person', 'From or about', ['swiper', 'target']),
    choiceFilter('source', 'Source', SWIPE_SOURCES),
    daysFilter('at', 'Answered'),
  ],
  // One person's swipes are few. A source or a span of days can hold most of a million.
  whileFiltered: ({ swiper, target, person }) => ({
    sorts: ['at'],
    counted: Boolean(swiper ?? target ?? person),
  }),
  whenEmpty: 'Likes and passes appear here as you record or import them, or as your own app sends them.',
  HeaderActions: RecordAnswer,
  nameOf: (row) => <PairName a={row.swiper} joiner="about" b={row.target} />,
  form: { sections: [{ fields: FIELDS }], rules: SWIPE_RULES },
  removal: {
    roles: EDITORS,
    Consequences: () => (
      <p>
        It will be as if no answer had been given. A match that rests on a deleted like goes too, unless the
        two have been introduced already.
      </p>
    ),
  },
});
