// What each kind of record says on a person's timeline. The person is the subject, and so goes unnamed.
import CalendarOutlined from '@ant-design/icons/CalendarOutlined';
import CheckOutlined from '@ant-design/icons/CheckOutlined';
import CloseOutlined from '@ant-design/icons/CloseOutlined';
import CoffeeOutlined from '@ant-design/icons/CoffeeOutlined';
import CommentOutlined from '@ant-design/icons/CommentOutlined';
import FileTextOutlined from '@ant-design/icons/FileTextOutlined';
import FlagOutlined from '@ant-design/icons/FlagOutlined';
import HeartOutlined from '@ant-design/icons/HeartOutlined';
import MailOutlined from '@ant-design/icons/MailOutlined';
import PauseOutlined from '@ant-design/icons/PauseOutlined';
import PhoneOutlined from '@ant-design/icons/PhoneOutlined';
import WalletOutlined from '@ant-design/icons/WalletOutlined';
import type { ComponentType, ReactNode } from 'react';
import { Link } from 'wouter';
import type { Evening } from '@/domain/evenings/evening';
import type { LogEvent } from '@/domain/event';
import type { Feedback } from '@/domain/feedback';
import type { Hold } from '@/domain/hold';
import type { Id } from '@/domain/ids';
import type { LedgerEntry } from '@/domain/ledger';
import { type Match, partnerOf } from '@/domain/match';
import type { Message } from '@/domain/messages/message';
import type { Note } from '@/domain/note';
import type { Profile } from '@/domain/profile';
import type { Swipe } from '@/domain/swipe';
import { capitalise } from '@/domain/text';
import type { Instant } from '@/domain/time';
import { NoteText } from '@/records/people/Notes';
import { BookedTime } from '@/ui/desk/BookedTime';
import { eveningLink } from '@/ui/navigation/links';
import { formatCount } from '@/ui/numbers';
import { PersonChip } from '@/ui/people/PersonChip';
import type { Tone } from '@/ui/theme/palette';
import { DateText } from '@/ui/time/Times';

export interface Entry {
  key: string;
  at: Instant;
  Icon: ComponentType;
  tone?: Tone;
  title: ReactNode;
  /** The member of staff who did it. */
  by?: Id;
  detail?: ReactNode;
}

/** `around('Met', id)` reads "Met Ben". */
const around = (before: string, other: Id | undefined, after = ''): ReactNode => (
  <>
    {before} <PersonChip id={other ?? ''} />
    {after}
  </>
);

export const joined = ({ id, created }: Profile): Entry => ({
  key: id,
  at: created,
  Icon: FlagOutlined,
  title: 'Joined the pool',
});

export const ofNote = (note: Note): Entry => ({
  key: note.id,
  at: note.created,
  Icon: note.kind === 'call' ? PhoneOutlined : FileTextOutlined,
  tone: 'accent',
  title: capitalise(`${note.undated ? 'imported ' : ''}${note.kind || 'note'}`),
  by: note.author,
  detail: <NoteText note={note} />,
});

export const ofAnswer = ({ id, at, decision, target, reason }: Swipe): Entry => ({
  key: id,
  at,
  Icon: decision === 'like' ? CheckOutlined : CloseOutlined,
  tone: decision === 'like' ? 'good' : 'neutral',
  title: around(decision === 'like' ? 'Said yes to' : 'Said no to', target),
  detail: reason,
});

export function ofMatch(match: Match, person: Id): Entry[] {
  const steps = { Met: match.metAt, 'Introduced to': match.introducedAt, 'Matched with': match.at };
  return Object.entries(steps)
    .filter(([, at]) => at)
    .map(([words, at]) => ({
      key: match.id + words,
      at,
      Icon: HeartOutlined,
      tone: 'match',
      title: around(words, partnerOf(match, person)),
    }));
}

export const ofFeedback = ({ id, created, verdict, about, comment }: Feedback): Entry => ({
  key: id,
  at: created,
  Icon: CommentOutlined,
  tone: 'info',
  title: around(`${capitalise(verdict)} after the date with`, about),
  detail: comment,
});

export function ofCredit({ id, created, date, kind, count, partner, reason }: LedgerEntry): Entry {
  const credits = formatCount(Math.abs(count), 'introduction');
  const words = `${credits} ${count < 0 ? 'taken back' : kind}`;
  // A line that was entered later has only its day.
  const at = date < created.slice(0, 10) ? `${date} 12:00:00.000Z` : created;
  return {
    key: id,
    at,
    Icon: WalletOutlined,
    title: partner ? around(`${words} for`, partner) : words,
    detail: !partner && reason,
  };
}

export const ofHold = ({ id, created, startsOn, endsOn, reason }: Hold): Entry => ({
  key: id,
  at: created,
  Icon: PauseOutlined,
  tone: 'warning',
  title: (
    <>
      Hold agreed, <DateText date={startsOn} /> to <DateText date={endsOn} />
    </>
  ),
  detail: reason,
});

export const ofEvening = ({ id, name, startsAt, roundEndsAt }: Evening): Entry => ({
  key: id,
  // It may have been run before its planned time.
  at: roundEndsAt && roundEndsAt < startsAt ? roundEndsAt : startsAt,
  Icon: CoffeeOutlined,
  tone: 'accent',
  title: (
    <>
      Was at the evening{' '}
      <Link href={eveningLink(id)}>
        <bdi>{name}</bdi>
      </Link>
    </>
  ),
});

const DELIVERY: Record<Message['status'], string> = {
  waiting: 'Message on its way',
  held: 'Message held',
  sent: 'Message sent',
  failed: 'Message not delivered',
  cancelled: 'Message cancelled',
};

export const ofMessage = (message: Message): Entry => ({
  key: message.id,
  at: message.sentAt || message.created,
  Icon: MailOutlined,
  tone: message.status === 'failed' ? 'danger' : 'info',
  title: message.byHand ? 'Message passed on by hand' : DELIVERY[message.status],
  by: message.author,
  detail: (
    <details>
      <summary>{message.subject}</summary>
      {message.text}
      {message.cause && <p>{message.cause}</p>}
    </details>
  ),
});

const STATUS_WORDS: Record<string, Record<string, string>> = {
  'profile.updated': {
    active: 'Active again',
    paused: 'Paused',
    suspended: 'Suspended',
    archived: 'Archived',
  },
  'customer.updated': {
    lead: 'A lead again',
    lost: 'Lost as a lead',
    active: 'Contract running',
    completed: 'Contract completed',
    cancelled: 'Contract cancelled',
  },
};

const STAGE_WORDS: Record<string, string> = { relationship: 'In a relationship with', ended: 'Ended with' };

/** The steps whose time only the log keeps. */
export const LOGGED_STEPS = [...Object.keys(STATUS_WORDS), 'match.updated', 'suggestion.updated'];

export function ofEvent({ seq, at, type, actor, data, before, people = [] }: LogEvent, person: Id): Entry[] {
  const {
    status = '',
    stage = '',
    dateAt,
    endReason = '',
    leadStage = '',
    lostReason = '',
  } = (data ?? {}) as Record<string, string | undefined>;
  const other = people.find((id) => id !== person);
  const entry = (more: Omit<Entry, 'key' | 'at'>): Entry[] => [{ key: String(seq), at, by: actor, ...more }];
  const [statusWords, stageWords] = [STATUS_WORDS[type]?.[status], STAGE_WORDS[stage]];
  if (statusWords) return entry({ Icon: FlagOutlined, title: statusWords, detail: capitalise(lostReason) });
  if (before?.leadStage && leadStage)
    return entry({ Icon: FlagOutlined, title: `Lead moved to ${leadStage}` });
  if (stageWords)
    return entry({
      Icon: HeartOutlined,
      tone: 'match',
      title: around(stageWords, other),
      detail: capitalise(endReason),
    });
  if (dateAt)
    return entry({
      Icon: CalendarOutlined,
      tone: 'match',
      title: around('Date booked with', other),
      detail: <BookedTime at={dateAt} />,
    });
  if (status !== 'sent') return [];
  return entry({
    Icon: MailOutlined,
    tone: 'info',
    title: around(people[0] === person ? 'Was told about' : 'Was presented to', other),
  });
}
