// The lines on which someone is waiting for the agency, or the agency for someone.
import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { EDITORS } from '@/domain/account';
import type { Application } from '@/domain/applications';
import type { Customer } from '@/domain/customer';
import type { Id } from '@/domain/ids';
import { addresseeOn, awaitedSide } from '@/domain/introductions/pitch';
import type { Match } from '@/domain/match';
import type { Suggestion } from '@/domain/suggestion';
import { type CalendarDate, daysBetween, type Instant, toEpochMs } from '@/domain/time';
import { dateIn } from '@/domain/zonedTime';
import { AwaitedAnswer } from '@/records/introductions/AwaitedAnswer';
import { IntroduceDialog } from '@/records/introductions/IntroduceDialog';
import { useHeldRow, useMay, useToday } from '@/store/hooks';
import { Pair } from '@/ui/desk/Pair';
import { callLink } from '@/ui/navigation/contactLinks';
import { LinkButton } from '@/ui/navigation/LinkButton';
import { listLink } from '@/ui/navigation/links';
import { formatCount } from '@/ui/numbers';
import { PersonChip } from '@/ui/people/PersonChip';
import { useCalendar } from '@/ui/time/calendar';
import { RelativeTime } from '@/ui/time/Times';
import styles from './Agenda.module.css';
import { AgendaLine } from './AgendaLine';
import { Snooze } from './Snooze';

function Wait({ since }: { since: Instant | CalendarDate }): ReactNode {
  const [{ timeZone }, today] = [useCalendar(), useToday()];
  if (!since) return null;
  const days = daysBetween(since.includes(' ') ? dateIn(toEpochMs(since), timeZone) : since, today);
  return <span>{days > 0 ? `Waiting ${formatCount(days, 'day')}` : 'Since today'}</span>;
}

const Phone = ({ number }: { number: string | undefined }): ReactNode =>
  number && <a href={callLink(number)}>{number}</a>;

/** The panel holds the profiles, by its item's `toCall`. */
const PhoneOf = ({ id }: { id: Id }): ReactNode => <Phone number={useHeldRow('profiles', id)?.phone} />;

/** Who it is about on the first line; the wait, the phone number and the buttons on the second. */
function ChaseLine({ who, facts, actions }: Record<'who' | 'facts' | 'actions', ReactNode>): ReactNode {
  const mayAct = useMay(EDITORS);
  return (
    <>
      <div className={styles.lead}>{who}</div>
      <AgendaLine who={<p className={styles.facts}>{facts}</p>} actions={mayAct && actions} />
    </>
  );
}

export function AnswerRow({ row }: { row: Suggestion }): ReactNode {
  // A line that has been dealt with keeps its place for a moment.
  const side = awaitedSide(row) ?? 'customer';
  const { profile, about } = addresseeOn(side, row);
  return (
    <ChaseLine
      who={<Pair a={profile} joiner="about" b={about} />}
      facts={
        <>
          <Wait since={row.waitingSince} />
          <PhoneOf id={profile} />
          {row.remindedAt > row.waitingSince && (
            <span>
              Reminded <RelativeTime at={row.remindedAt} />
            </span>
          )}
        </>
      }
      actions={
        <AwaitedAnswer suggestion={row} side={side}>
          <Snooze collection="suggestions" row={row} />
        </AwaitedAnswer>
      }
    />
  );
}

export function IntroduceRow({ row }: { row: Match }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <ChaseLine
      who={<Pair a={row.profileA} b={row.profileB} />}
      facts={
        <>
          <Wait since={row.at} />
          <PhoneOf id={row.profileA} />
          <PhoneOf id={row.profileB} />
        </>
      }
      actions={
        <>
          <Button disabled={row.stage !== 'matched'} onClick={() => setOpen(true)}>
            Introduce
          </Button>
          <Snooze collection="matches" row={row} />
          {isOpen && <IntroduceDialog match={row} onClose={() => setOpen(false)} />}
        </>
      }
    />
  );
}

export function ApplicationRow({ row }: { row: Application }): ReactNode {
  return (
    <ChaseLine
      who={<bdi>{row.answers?.name}</bdi>}
      facts={
        <>
          <Wait since={row.created} />
          <Phone number={row.answers?.phone} />
        </>
      }
      actions={
        <>
          <LinkButton href="/applications">Review</LinkButton>
          <Snooze collection="applications" row={row} />
        </>
      }
    />
  );
}

export function UsedUpRow({ row }: { row: Customer }): ReactNode {
  return (
    <ChaseLine
      who={<PersonChip id={row.profile} />}
      facts={
        <>
          <Wait since={row.lastIntroduction} />
          <PhoneOf id={row.profile} />
        </>
      }
      actions={
        <>
          <LinkButton href={listLink('customers', { new: row.profile })}>Renew</LinkButton>
          <Snooze collection="customers" row={row} />
        </>
      }
    />
  );
}
