import { STAFF } from '@/domain/account';
import type { Id } from '@/domain/ids';
import { get, post } from './endpoint';

export const DIARY_API = {
  /** Gives the caller a new secret for their calendar feed, and ends the one that they had. */
  issueFeed: post<{ everyone?: boolean }, { id: Id; secret: string }>('diary/feed', STAFF),
  /** Answers with the iCalendar file of the feed that has this secret, or with 404. */
  calendar: get<{ secret: string }, never>('diary.ics', 'anyone'),
};

export const feedAddress = (origin: string, secret: string): string =>
  `${origin.replace(/\/$/, '')}${DIARY_API.calendar.path}?secret=${secret}`;
