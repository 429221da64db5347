import { Button } from 'antd';
import type { ReactNode } from 'react';
import { EDITORS } from '@/domain/account';
import { awaitedDate } from '@/domain/desk/stages';
import { VERDICTS } from '@/domain/feedback';
import { type Id, newId } from '@/domain/ids';
import { type Match, verdictOf } from '@/domain/match';
import { capitalise } from '@/domain/text';
import { MINUTE_MS, toEpochMs, toInstant } from '@/domain/time';
import { useUnsent } from '@/records/useUnsent';
import { useWrite } from '@/records/useWrite';
import { useMay, useNow, usePerson, useRows } from '@/store/hooks';
import { contractsOnHold, HoldNotices } from '@/ui/desk/HoldNotices';
import { Pair } from '@/ui/desk/Pair';
import { VerdictTag } from '@/ui/desk/VerdictTag';
import { LinkButton } from '@/ui/navigation/LinkButton';
import { recordLink } from '@/ui/navigation/links';
import { PersonChip } from '@/ui/people/PersonChip';
import { useCalendar } from '@/ui/time/calendar';
import { formatInZone } from '@/ui/time/formats';
import { AgendaLine } from './AgendaLine';

export function DateRow({ row }: { row: Match }): ReactNode {
  const { timeZone } = useCalendar();
  const time = row.dateAt && formatInZone(toEpochMs(row.dateAt), timeZone, 'HH:mm');
  return (
    <AgendaLine
      who={<Pair a={row.profileA} b={row.profileB} />}
      actions={
        <LinkButton href={recordLink('matches', row.id)} title={row.datePlace}>
          {time}
        </LinkButton>
      }
    />
  );
}

function FeedbackSide({ match, profile }: { match: Match; profile: Id }): ReactNode {
  const [send, { isLoading: busy, error }] = useWrite();
  const name = usePerson(profile)?.name ?? '';
  const unsent = useUnsent((values) => values.match === match.id && values.profile === profile);
  const given = verdictOf(match, profile) || VERDICTS.find((verdict) => verdict === unsent?.verdict);
  const dateNumber = awaitedDate(match, profile, toInstant(useNow(MINUTE_MS)));
  const choices = useMay(EDITORS) && (
    <div role="group" aria-label={`Feedback from ${name}`}>
      {VERDICTS.map((verdict) => {
        const values = { match: match.id, profile, dateNumber, verdict };
        const record = (): Promise<boolean> =>
          send(
            { kind: 'create', collection: 'feedback', record: newId(), values },
            `Record feedback from ${name}`,
          );
        return (
          <Button key={verdict} disabled={busy} onClick={() => void record()}>
            {capitalise(verdict)}
          </Button>
        );
      })}
    </div>
  );
  // This side has spoken about the date before, and the next is still to come.
  if (!given && dateNumber === 0) return null;
  return (
    <AgendaLine
      who={<PersonChip id={profile} />}
      actions={given ? <VerdictTag verdict={given} /> : choices}
      problem={error?.message}
    />
  );
}

export function FeedbackRow({ row }: { row: Match }): ReactNode {
  const people = [row.profileA, row.profileB];
  // The first feedback says that they met, which is when some contracts use a credit.
  const { rows: onHold } = useRows(useMay(EDITORS) && !row.metAt ? contractsOnHold(people) : null);
  return (
    <>
      {people.map((profile) => (
        <FeedbackSide key={profile} match={row} profile={profile} />
      ))}
      <HoldNotices contracts={onHold} rule="date held" />
    </>
  );
}
