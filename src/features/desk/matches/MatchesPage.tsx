import ProjectOutlined from '@ant-design/icons/ProjectOutlined';
import { OWNERS } from '@/domain/account';
import { awake, datesOn, feedbackOutstanding, lookedAfterBy, TO_INTRODUCE } from '@/domain/desk/agenda';
import { END_REASONS, STAGES } from '@/domain/match';
import type { CalendarDate } from '@/domain/time';
import { personColumn, statusColumn, timeColumn } from '@/records/columns';
import { choiceFilter, daysFilter, personFilter, staffFilter } from '@/records/filters';
import { libraryPage } from '@/records/LibraryPage';
import { PairName } from '@/records/people/PairName';
import { BookedTime } from '@/ui/desk/BookedTime';
import { DateText } from '@/ui/time/Times';
import { EndMatches } from './EndingDialog';
import { MatchActions } from './MatchActions';
import { MatchesBoard } from './MatchesBoard';
import { MatchOverview } from './MatchOverview';

const ATTENTION = [
  {
    value: 'introduce',
    label: 'To introduce',
    conditions: (today: CalendarDate) => [...TO_INTRODUCE, awake(today)],
  },
  { value: 'today', label: 'Date today', conditions: datesOn },
  { value: 'feedback', label: 'Feedback due', conditions: feedbackOutstanding },
];

/** Unlike a tab, this includes those who have since moved on or ended. */
const REACHED = [
  { value: 'introduced', label: 'Introduced' },
  { value: 'met', label: 'Met' },
];

export default libraryPage({
  collection: 'matches',
  title: 'Matches',
  description: 'Pairs who like each other, and how far they have come.',
  columns: [
    personColumn('profileA', 'Person'),
    personColumn('profileB', 'Matched with'),
    statusColumn('stage', 'Stage'),
    { ...timeColumn('at', 'Matched'), minor: true },
    { ...timeColumn('introducedAt', 'Introduced'), optional: true },
    {
      ...timeColumn('dateAt', 'Date'),
      width: 176,
      cell: ({ dateAt }) => dateAt && <BookedTime at={dateAt} />,
    },
    {
      ...timeColumn('feedbackDue', 'Feedback due'),
      width: 128,
      minor: true,
      cell: ({ feedbackDue }) => feedbackDue && <DateText date={feedbackDue} />,
    },
  ],
  defaultSort: { key: 'at', descending: true },
  tabs: { field: 'stage', values: STAGES },
  filters: [
    choiceFilter(
      'attention',
      'Needs attention',
      ATTENTION.map(({ value, label }) => ({ value, label })),
      (chosen, { today, timeZone }) =>
        ATTENTION.flatMap(({ value, conditions }) => (value === chosen ? conditions(today, timeZone) : [])),
    ),
    choiceFilter('reached', 'Got as far as', REACHED, (value) => [
      { field: value === 'met' ? 'metAt' : 'introducedAt', op: '>', value: '' },
    ]),
    personFilter('person', 'Person', ['profileA', 'profileB']),
    staffFilter('matchmaker', 'Matchmaker', lookedAfterBy),
    daysFilter('at', 'Matched'),
    daysFilter('introducedAt', 'Introduced'),
    daysFilter('dateAt', 'Date'),
    choiceFilter('endReason', 'Why it ended', END_REASONS),
  ],
  views: [{ key: 'board', label: 'Board', icon: <ProjectOutlined aria-hidden />, View: MatchesBoard }],
  whenEmpty: 'Two people match when each likes the other.',
  BulkActions: EndMatches,
  nameOf: (row) => <PairName a={row.profileA} joiner="and" b={row.profileB} />,
  Overview: MatchOverview,
  RecordActions: MatchActions,
  removal: {
    roles: OWNERS,
    Consequences: () =>
      'A match goes with its booking and both sides’ feedback. The two likes and all ledgers stay.',
  },
});
