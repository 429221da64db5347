// The server's half of sending. There is one sender and it takes one message at a time, so a message needs
// no lease: it stays `waiting` until its outcome is reported, and a crash can repeat it but never lose it.
import { DAYTIME, isDaytime } from '@/domain/introductions/chasing';
import { LINK_DAYS, linkAddress } from '@/domain/links';
import type { Message, MessagePreview } from '@/domain/messages/message';
import { fieldsIn, fill, type MergeValues, oneLine, textToRead } from '@/domain/messages/template';
import { addDays, HOUR_MS, type Instant, MINUTE_MS, SECOND_MS, toInstant } from '@/domain/time';
import type { Asking, MailReport, OutgoingMail, Work } from '@/protocol/sender';
import { brandOf } from '@/server/agency/brand';
import { isDemo } from '@/server/agency/demo';
import { SERVER } from '@/server/caller';
import { agencyHourAt, agencyTimeZone, fromWallClock } from '@/server/clock';
import { issueLink } from '@/server/links/issue';
import { smtpOf } from '@/server/mail';
import { nowMs } from '@/server/now';
import type { App } from '@/server/pocketbase';
import { publicAddress } from '@/server/publicAddress';
import { findRow, selectRows } from '@/server/rows';
import { execute, selectNumber, selectText } from '@/server/sql';
import { commit } from '@/server/transaction';
import { deleteRow, updateRow } from '@/server/writes/save';
import type { Writer } from '@/server/writes/writeRules';
import { compose, situationOf } from './compose';
import { kindNamed } from './kinds';
import { matchmakerOf } from './recipient';
import { unsubscribeAddresses } from './unsubscribe';

const RETRY_AFTER_MS = [
  5 * SECOND_MS,
  MINUTE_MS,
  5 * MINUTE_MS,
  30 * MINUTE_MS,
  2 * HOUR_MS,
  6 * HOUR_MS,
  15 * HOUR_MS,
];

/** How many that cannot be sent are settled in one transaction. */
const LOOKED_AT = 20;

/** A mailing to thousands must not hold up a pitch. */
const DUE = `status = 'waiting' AND dueAt <= {:now}`;
const IN_TURN = `${DUE} ORDER BY kind = 'mailing', dueAt, rowid LIMIT ${LOOKED_AT}`;

export const anyWaiting = (app: App): boolean =>
  selectNumber(app, `EXISTS (SELECT 1 FROM messages WHERE status = 'waiting')`) === 1;

/** For a restore: what waited when the backup was made may have been sent since. */
export const holdWaiting = (app: App): void =>
  void commit(app, SERVER, (writer) =>
    execute(writer.app, `UPDATE messages SET status = 'held' WHERE status = 'waiting'`),
  );

/** The message as it would leave now, or the reason why it should not. */
export function recheck(app: App, message: Message): MessagePreview | string {
  const kind = kindNamed(message.kind);
  if (!kind) return 'This kind of message no longer exists.';
  if (message.notAfter && message.notAfter < toInstant(nowMs())) return 'It was too late to send it.';
  const situation = situationOf(app, message);
  const moot = kind.whyNot?.(situation);
  if (moot) return moot;
  const words = compose(kind, message, situation, message.edited ? message : undefined);
  return words.barred || words;
}

/** Makes the message's links, and puts it into its envelope. */
export function address(
  writer: Writer,
  message: Message,
  { subject, text, email, unstored }: Pick<MessagePreview, 'subject' | 'text' | 'email' | 'unstored'>,
): OutgoingMail {
  const { app } = writer;
  const { id, profile, user, invitation } = message;
  const { meta } = app.settings();
  const linkDays = Number(message.details.linkDays ?? LINK_DAYS.usual);
  const wanted = user ? [] : fieldsIn(text);
  const link = wanted.includes('link') ? issueLink(writer, profile, linkDays) : undefined;
  const unsubscribe = wanted.includes('unsubscribe') ? unsubscribeAddresses(app, profile) : undefined;
  const links: MergeValues = {
    ...(link && { link: linkAddress(publicAddress(app), link.secret) }),
    ...(unsubscribe && { unsubscribe: unsubscribe.page }),
  };
  const brand = brandOf(app);
  const matchmaker = user ? undefined : matchmakerOf(app, message, message.author);
  return {
    id,
    smtp: smtpOf(app),
    from: { name: oneLine(brand.name || meta.senderName), address: meta.senderAddress },
    to: { name: '', address: email },
    replyTo: matchmaker?.email ? { name: oneLine(matchmaker.name), address: matchmaker.email } : undefined,
    subject,
    text: fill(textToRead(text, unstored), links),
    brand,
    links: [
      ...Object.values(links),
      ...(kindNamed(message.kind)?.addresses?.(situationOf(app, message)) ?? []),
    ],
    link: link?.id,
    unsubscribe: unsubscribe?.oneClick,
    invitation,
  };
}

/** When the agency's day begins, for a message that has to wait for that. */
function morningFor({ app, now }: Writer, { kind, details }: Message): Instant | undefined {
  const hour = agencyHourAt(app, now.epochMs);
  if (isDaytime(hour) || !kindNamed(kind)?.daytimeOnly?.(details)) return undefined;
  const day = addDays(now.today, hour < DAYTIME.from ? 0 : 1);
  return fromWallClock(`${day} ${String(DAYTIME.from).padStart(2, '0')}:00:00`, agencyTimeZone(app));
}

function prepare(writer: Writer, message: Message): OutgoingMail | undefined {
  const update = (values: Partial<Message>): undefined =>
    void updateRow(writer, 'messages', message.id, values);
  let words: MessagePreview | string;
  try {
    words = recheck(writer.app, message);
  } catch (error) {
    // Otherwise it would stand at the head of the queue for ever.
    return update({ status: 'failed', cause: `It could not be written: ${(error as Error).message}` });
  }
  if (typeof words === 'string') return update({ status: 'cancelled', cause: words });
  const morning = morningFor(writer, message);
  if (morning) return update({ dueAt: morning });
  if (words.noMail) return update({ status: 'failed', cause: words.noMail });
  const { subject, text } = words;
  // The sender never gets it: the demo's mailbox reads the row.
  if (isDemo(writer.app))
    return update({ subject, text, status: 'sent', sentAt: toInstant(writer.now.epochMs), cause: '' });
  if (subject !== message.subject || text !== message.text) update({ subject, text });
  return address(writer, message, words);
}

export function nextMail(app: App, { busy }: Asking): Work<OutgoingMail> {
  const now = toInstant(nowMs());
  if (busy.length > 0 || !selectText(app, `SELECT id FROM messages WHERE ${DUE} LIMIT 1`, { now }))
    return { jobs: [], idle: !anyWaiting(app) };
  return commit(app, SERVER, (writer) => {
    for (const message of selectRows(writer.app, 'messages', IN_TURN, { now })) {
      const mail = prepare(writer, message);
      if (mail) return { jobs: [mail], idle: false };
    }
    return { jobs: [], idle: false };
  });
}

export function recordOutcome(writer: Writer, { id, link, failure }: MailReport): void {
  const { app, now } = writer;
  // A link that may have arrived must go on working: mail programs show only the first of two equal mails.
  if (link && failure && !failure.uncertain && findRow(app, 'links', link)) deleteRow(writer, 'links', link);
  const message = findRow(app, 'messages', id);
  if (!message || message.status === 'sent') return;
  const attempts = message.attempts + 1;
  // Even if it was cancelled or held on the way: it has left.
  if (!failure)
    return updateRow(writer, 'messages', id, {
      status: 'sent',
      sentAt: toInstant(now.epochMs),
      attempts,
      cause: '',
    });
  if (message.status !== 'waiting') return;
  const waitMs = failure.final ? undefined : RETRY_AFTER_MS[message.attempts];
  updateRow(writer, 'messages', id, {
    attempts,
    cause: failure.cause,
    ...(waitMs ? { dueAt: toInstant(now.epochMs + waitMs) } : { status: 'failed' }),
  });
}
