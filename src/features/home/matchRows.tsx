import { Button } from 'antd';
import type { ReactNode } from 'react';
import { EDITORS } from '@/domain/account';
import { awaitedDate } from '@/domain/desk/stages';
import { VERDICTS } from '@/domain/feedback';
import { type Id, newId } from '@/domain/ids';
import { type Match, verdictOf } from '@/domain/match';
import type { Suggestion } from '@/domain/suggestion';
import { type Decision, DECISIONS } from '@/domain/swipe';
import { capitalise } from '@/domain/text';
import { MINUTE_MS, toEpochMs, toInstant } from '@/domain/time';
import type { Values } from '@/domain/values';
import { DESK_API } from '@/protocol/desk';
import { actionOf } from '@/protocol/endpoint';
import { useWrite } from '@/records/useWrite';
import { useAppSelector, useMay, useNow, usePerson, useRows } from '@/store/hooks';
import { selectPendingWrites } from '@/store/pendingRows';
import { contractsOnHold, HoldNotices } from '@/ui/desk/HoldNotices';
import { Pair } from '@/ui/desk/Pair';
import { VerdictTag } from '@/ui/desk/VerdictTag';
import { LinkButton } from '@/ui/navigation/LinkButton';
import { recordLink } from '@/ui/navigation/links';
import { PersonChip } from '@/ui/people/PersonChip';
import { StatusTag } from '@/ui/tags/Tag';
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

/** A line leaves only when the server has its answer. Until then it must not ask again. */
const useUnsent = (isThis: (values: Values) => boolean): Values | undefined =>
  useAppSelector((state) =>
    selectPendingWrites(state)
      .flatMap((write) => ('values' in write ? [write.values] : []))
      .find(isThis),
  );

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

export function AnswerRow({ row }: { row: Suggestion }): ReactNode {
  const [send, { isLoading: busy, error }] = useWrite();
  const name = usePerson(row.profile)?.name ?? '';
  const unsent = useUnsent((values) => values.suggestion === row.id);
  const given = DECISIONS.find((decision) => decision === unsent?.decision);
  const button = (decision: Decision, word: string): ReactNode => {
    const values = { suggestion: row.id, decision };
    const record = (): Promise<boolean> =>
      send(actionOf(DESK_API.answer, values), `Record the answer of ${name}`);
    return (
      <Button disabled={busy} onClick={() => void record()}>
        {word}
      </Button>
    );
  };
  const choices = useMay(EDITORS) && (
    <div role="group" aria-label={`Answer of ${name}`}>
      {button('like', 'Yes')}
      {button('pass', 'No')}
    </div>
  );
  return (
    <AgendaLine
      who={<Pair a={row.profile} joiner="about" b={row.candidate} />}
      actions={given ? <StatusTag status={given} /> : choices}
      problem={error?.message}
    />
  );
}
