// What the triggers do besides writing the event. `row` is SQL for the row: NEW or OLD.
import { STAFF } from '@/domain/account';
import type { Change } from '@/domain/collectionDefinition';
import type { CollectionName } from '@/domain/collections';
import type { CounterName } from '@/domain/counters';
import { AFTER_MATCH_CHANGED, AFTER_MATCH_DELETED } from '@/server/profiles/availability';
import { among, NEW_ID, NOW } from '@/server/sql';
import {
  ANSWER_SUGGESTION,
  copyAnswerOf,
  RECONSIDER_SUGGESTION,
  WITHDRAW_WITHOUT_CONSENT,
} from '@/server/suggestions/consequences';
import { IS_OPEN } from '@/server/suggestions/pool';

export interface Counter {
  collection: CollectionName;
  /** Which rows count; all of them by default. */
  when?: (row: string) => string;
  /** The field that says when it happened. Without one, the counter is only a total. */
  at?: string;
}

export const COUNTERS: Record<CounterName, Counter> = {
  profiles: { collection: 'profiles' },
  customers: { collection: 'customers' },
  suggestions: { collection: 'suggestions', at: 'at' },
  swipes: { collection: 'swipes', at: 'at' },
  likes: { collection: 'swipes', at: 'at', when: (row) => `${row}.decision = 'like'` },
  matches: { collection: 'matches', at: 'at' },
  introductions: { collection: 'matches', at: 'introducedAt', when: (row) => `${row}.introducedAt != ''` },
  meetings: { collection: 'matches', when: (row) => `${row}.metAt != ''` },
  relationships: { collection: 'matches', when: (row) => `${row}.stage = 'relationship'` },
};

const matchOf = (row: string): string =>
  `profileA = min(${row}.swiper, ${row}.target) AND profileB = max(${row}.swiper, ${row}.target)`;

/** SQLite has one writer, so of two likes that race, exactly the second finds the first. */
const matchIfMutual = `
  INSERT INTO matches (id, created, profileA, profileB, stage, at)
  SELECT ${NEW_ID}, ${NOW}, min(NEW.swiper, NEW.target), max(NEW.swiper, NEW.target), 'matched', max(NEW.at, back.at)
  FROM swipes AS back
  WHERE NEW.decision = 'like' AND back.swiper = NEW.target AND back.target = NEW.swiper AND back.decision = 'like'
    AND NOT EXISTS (SELECT 1 FROM matches WHERE ${matchOf('NEW')})`;

/** Once two people have been introduced, taking a like back cannot undo that. */
const unmatch = `DELETE FROM matches WHERE OLD.decision = 'like' AND ${matchOf('OLD')} AND stage = 'matched'`;

const withdrawIfSuspended = `
  UPDATE suggestions SET status = 'withdrawn'
  WHERE NEW.status = 'suspended' AND OLD.status != 'suspended' AND (profile = NEW.id OR candidate = NEW.id)
    AND ${IS_OPEN}`;

/** Deleted, so that giving the access back does not revive an address that may have been passed on. */
const endDiaryFeed = `DELETE FROM diaryFeeds WHERE user = NEW.id AND (NEW.disabled OR NEW.role NOT ${among(STAFF)})`;

/** Statements that run after a row's event is written, so that their own events follow it in the log. */
export const CONSEQUENCES: Partial<Record<CollectionName, Partial<Record<Change, string[]>>>> = {
  users: { update: [endDiaryFeed] },
  profiles: { update: [withdrawIfSuspended, WITHDRAW_WITHOUT_CONSENT] },
  matches: { update: [AFTER_MATCH_CHANGED], delete: [AFTER_MATCH_DELETED] },
  swipes: {
    create: [ANSWER_SUGGESTION, matchIfMutual, copyAnswerOf('NEW')],
    update: [
      ...[RECONSIDER_SUGGESTION, ANSWER_SUGGESTION].map((sql) => `${sql} AND NEW.decision != OLD.decision`),
      `${unmatch} AND NEW.decision != 'like'`,
      `${matchIfMutual} AND OLD.decision != 'like'`,
      copyAnswerOf('NEW'),
    ],
    delete: [RECONSIDER_SUGGESTION, unmatch, copyAnswerOf('OLD')],
  },
};
