import type { CollectionName, Rows } from '@/domain/collections';
import {
  atRisk,
  awake,
  datesOn,
  ending,
  feedbackOutstanding,
  FIRST_ANSWERS,
  lookedAfterBy,
  overdue,
  overdueInstalments,
  snoozed,
  tasksDue,
  TO_INTRODUCE,
  USED_UP,
  WAITING_YESES,
} from '@/domain/desk/agenda';
import type { Id } from '@/domain/ids';
import { awaitedSide, personOn } from '@/domain/introductions/pitch';
import { type Condition, is, type Query } from '@/domain/query';
import type { CalendarDate } from '@/domain/time';
import { listLink } from '@/ui/navigation/links';

export const FIRST_ROWS = 5;

export interface Item<Name extends CollectionName = CollectionName> {
  /** Names it for tests. */
  key: string;
  title: string;
  whenEmpty: string;
  query: Query<Name>;
  /** The list that holds the same rows. */
  href?: string;
  /** What `query` leaves out for now. */
  snoozed?: Query<Name>;
  /** The people whose phone numbers a line shows. */
  toCall?(row: Rows[Name]): Id[];
}

export interface Agenda {
  overdue: Item<'customers'>;
  atRisk: Item<'customers'>;
  instalments: Item<'instalments'>;
  ending: Item<'customers'>;
  dates: Item<'matches'>;
  feedback: Item<'matches'>;
  answers: Item<'suggestions'>;
  yeses: Item<'suggestions'>;
  introduce: Item<'matches'>;
  applications: Item<'applications'>;
  usedUp: Item<'customers'>;
  tasks: Item<'tasks'>;
}

/** The morning list of one matchmaker, or everyone's. */
export function agendaOf(today: CalendarDate, timeZone: string, matchmaker: Id | undefined): Agenda {
  const theirs: Record<string, (id: Id) => Condition> = {
    customers: (id) => is('matchmaker', id),
    matches: lookedAfterBy,
    suggestions: (id) => is('customer.matchmaker', id),
    instalments: (id) => is('customer.matchmaker', id),
    tasks: (id) => is('assignee', id),
  };
  const query = <Name extends CollectionName>(
    collection: Name,
    where: Condition[],
    sort: string,
  ): Query<Name> => ({
    collection,
    where: [...where, ...(matchmaker && theirs[collection] ? [theirs[collection](matchmaker)] : [])],
    sort: [sort],
    perPage: FIRST_ROWS,
    counted: true,
  });
  const listed = <Name extends 'customers' | 'matches'>(
    collection: Name,
    key: string,
    where: Condition[],
    sort: string,
  ): Omit<Item<Name>, 'title' | 'whenEmpty'> => ({
    key,
    query: query(collection, where, sort),
    href: listLink(collection, { attention: key, matchmaker, sort }),
  });
  const chased = <Name extends CollectionName>(
    collection: Name,
    key: string,
    where: readonly Condition[],
    sort: string,
  ): Pick<Item<Name>, 'key' | 'query' | 'snoozed'> => ({
    key,
    query: query(collection, [...where, awake(today)], sort),
    snoozed: query(collection, [...where, snoozed(today)], sort),
  });
  const answers = (
    key: string,
    where: readonly Condition[],
  ): Omit<Item<'suggestions'>, 'title' | 'whenEmpty'> => ({
    ...chased('suggestions', key, where, 'waitingSince'),
    href: listLink('suggestions', { attention: key, matchmaker, sort: 'at' }),
    toCall: (row) => [personOn(awaitedSide(row) ?? 'customer', row)],
  });
  return {
    overdue: {
      ...listed('customers', 'overdue', overdue(today), 'nextDue'),
      title: 'Overdue for an introduction',
      whenEmpty: 'Nobody is waiting longer than agreed.',
    },
    atRisk: {
      ...listed('customers', 'risk', atRisk(today), 'termEnd'),
      title: 'At risk',
      whenEmpty: 'All that is owed fits into the terms.',
    },
    ending: {
      ...listed('customers', 'ending', ending(today), 'termEnd'),
      title: 'Contracts ending',
      whenEmpty: 'No contract ends within a month.',
    },
    instalments: {
      key: 'instalments',
      query: query('instalments', overdueInstalments(today), 'dueOn'),
      title: 'Overdue instalments',
      whenEmpty: 'All that is due has been paid.',
    },
    dates: {
      ...listed('matches', 'today', datesOn(today, timeZone), 'dateAt'),
      title: 'Today’s dates',
      whenEmpty: 'No date is booked for today.',
    },
    feedback: {
      ...listed('matches', 'feedback', feedbackOutstanding(today), 'feedbackDue'),
      title: 'Feedback due',
      whenEmpty: 'Everyone has said how it went.',
    },
    answers: {
      ...answers('answers', FIRST_ANSWERS),
      title: 'Answers outstanding',
      whenEmpty: 'Nobody owes a first answer.',
    },
    yeses: {
      ...answers('yeses', WAITING_YESES),
      title: 'Yeses waiting for the other side',
      whenEmpty: 'No yes is waiting.',
    },
    introduce: {
      ...chased('matches', 'introduce', TO_INTRODUCE, 'at'),
      href: listLink('matches', { attention: 'introduce', matchmaker, sort: 'at' }),
      toCall: ({ profileA, profileB }) => [profileA, profileB],
      title: 'Matches to introduce',
      whenEmpty: 'No match is waiting for its introduction.',
    },
    applications: {
      ...chased('applications', 'applications', [], 'created'),
      title: 'New applications',
      whenEmpty: 'Nobody is waiting to join.',
    },
    usedUp: {
      ...chased('customers', 'used-up', USED_UP, 'lastIntroduction'),
      href: listLink('customers', { attention: 'used-up', matchmaker }),
      toCall: ({ profile }) => [profile],
      title: 'Out of introductions',
      whenEmpty: 'Every active customer has introductions left.',
    },
    tasks: {
      key: 'tasks',
      query: { ...query('tasks', tasksDue(today), 'due'), sort: ['due', 'time'] },
      title: 'Tasks',
      whenEmpty: 'No task is due.',
    },
  };
}
