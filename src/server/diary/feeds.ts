import { STAFF } from '@/domain/account';
import { type CalendarLine, calendarText, timeLines } from '@/domain/calendarText';
import type { DiaryFeed } from '@/domain/diary/feed';
import type { Id } from '@/domain/ids';
import { oneLine } from '@/domain/messages/template';
import { trueOrFalse } from '@/domain/validation/rules';
import { brandOf } from '@/server/agency/brand';
import { nowAt } from '@/server/clock';
import { readFields } from '@/server/http';
import { newSecret } from '@/server/links/issue';
import { type App, pb, type RequestEvent } from '@/server/pocketbase';
import { publicAddress } from '@/server/publicAddress';
import { refuse } from '@/server/refusals';
import type { Call } from '@/server/route';
import { selectRows } from '@/server/rows';
import { among } from '@/server/sql';
import { commit } from '@/server/transaction';
import { createRow, deleteRow } from '@/server/writes/save';
import { feedEntries } from './entries';

/** Not an `action`, whose receipt would store the secret. */
export function issueFeed({ app, caller, sent }: Call<{ everyone?: boolean }>): { id: Id; secret: string } {
  if (caller.role === 'admin') refuse(400, 'Only a member of the team has a diary.');
  const { everyone = false } = readFields<{ everyone?: boolean }>({ everyone: trueOrFalse }, sent);
  const { secret, secretHash } = newSecret();
  const feed = { user: caller.id, everyone, secretHash };
  return commit(app, caller, (writer) => {
    for (const { id } of selectRows(writer.app, 'diaryFeeds', 'user = {:user}', { user: caller.id }))
      deleteRow(writer, 'diaryFeeds', id);
    return { id: createRow(writer, 'diaryFeeds', feed), secret };
  });
}

function calendarOf(app: App, feed: DiaryFeed): string {
  const now = nowAt(app);
  const diary = `${publicAddress(app)}/diary`;
  const events = feedEntries(app, feed, now).map(({ uid, title, day, startMs, minutes }): CalendarLine[] => [
    ['uid', {}, 'text', `${uid}@matchdeck`],
    ...timeLines(startMs, minutes, now.epochMs),
    ['summary', {}, 'text', title],
    ['description', {}, 'text', `${diary}?week=${day}${feed.everyone ? '&show=all' : '&show=mine'}`],
  ]);
  const head: CalendarLine[] = [
    ['x-wr-calname', {}, 'text', oneLine(brandOf(app).name) || 'Matchdeck'],
    ['refresh-interval', {}, 'duration', 'PT1H'],
  ];
  return calendarText(head, events);
}

const LIVE = `secretHash = {:hash} AND user IN (SELECT id FROM users WHERE NOT disabled AND role ${among(STAFF)})`;

export function sendCalendar(event: RequestEvent): void {
  const hash = pb.$security.sha256(event.request.url.query().get('secret'));
  const feed =
    selectRows(event.app, 'diaryFeeds', LIVE, { hash })[0] ?? refuse(404, 'This calendar feed has ended.');
  const text = calendarOf(event.app, feed);
  event.response.header().set('Content-Type', 'text/calendar; charset=utf-8');
  event.response.header().set('Cache-Control', 'no-store');
  event.string(200, text);
}
