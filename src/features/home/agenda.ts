import type { CollectionName } from '@/domain/collections';
import {
  atRisk,
  datesOn,
  ending,
  feedbackOutstanding,
  lookedAfterBy,
  overdue,
  tasksDue,
} from '@/domain/desk/agenda';
import type { Id } from '@/domain/ids';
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
}

export interface Agenda {
  overdue: Item<'customers'>;
  atRisk: Item<'customers'>;
  ending: Item<'customers'>;
  dates: Item<'matches'>;
  feedback: Item<'matches'>;
  answers: Item<'suggestions'>;
  tasks: Item<'tasks'>;
}

/** The morning list of one matchmaker, or everyone's. */
export function agendaOf(today: CalendarDate, timeZone: string, matchmaker: Id | undefined): Agenda {
  const theirs: Record<string, (id: Id) => Condition> = {
    customers: (id) => is('matchmaker', id),
    matches: lookedAfterBy,
    suggestions: (id) => is('customer.matchmaker', id),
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
      key: 'answers',
      query: query('suggestions', [is('status', 'sent')], 'at'),
      href: listLink('suggestions', { status: 'sent', matchmaker, sort: 'at' }),
      title: 'Answers outstanding',
      whenEmpty: 'No customer owes an answer.',
    },
    tasks: {
      key: 'tasks',
      query: query('tasks', tasksDue(today), 'due'),
      title: 'Tasks',
      whenEmpty: 'No task is due.',
    },
  };
}
