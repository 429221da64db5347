import type { ReactNode } from 'react';
import { type Customer, isRunning } from '@/domain/customer';
import { capitalise } from '@/domain/text';
import { Section } from '@/records/drawer/Section';
import { useToday } from '@/store/hooks';
import { termLeft } from '@/ui/desk/deadlines';
import { rhythmInWords } from '@/ui/desk/terms';
import { Facts } from '@/ui/layout/Facts';
import { LinkButton } from '@/ui/navigation/LinkButton';
import { listLink } from '@/ui/navigation/links';
import { PersonChip } from '@/ui/people/PersonChip';
import { StatusTag } from '@/ui/tags/Tag';
import { DateText } from '@/ui/time/Times';
import { Holds } from './Holds';
import { NextDue, Owed } from '@/records/people/standing';
import { Tasks } from './Tasks';

export function ContractOverview({ row }: { row: Customer }): ReactNode {
  const today = useToday();
  const status = (
    <span>
      <StatusTag status={row.status} />{' '}
      {row.holdUntil && (
        <>
          until <DateText date={row.holdUntil} />
        </>
      )}
    </span>
  );
  const term = row.termEnd && (
    <span>
      {row.termStart && <DateText date={row.termStart} />} to <DateText date={row.termEnd} />
      {isRunning(row) && `, ${termLeft(row.termEnd, today)}`}
    </span>
  );
  const facts = [
    { label: 'Profile', value: <PersonChip id={row.profile} /> },
    { label: 'Status', value: status },
    { label: 'Matchmaker', value: row.matchmaker && <PersonChip id={row.matchmaker} staff /> },
    { label: 'Package', value: row.packageName && `${row.packageName}, ${rhythmInWords(row.rhythmDays)}` },
    { label: 'Term', value: term },
    { label: 'Owed', value: row.granted > 0 && <Owed row={row} /> },
    { label: 'Credit used at', value: row.granted > 0 && capitalise(row.creditRule) },
    { label: 'Last introduced', value: row.lastIntroduction && <DateText date={row.lastIntroduction} /> },
    { label: 'Next due', value: row.nextDue && <NextDue row={row} /> },
  ];
  return (
    <>
      <Section
        title="Contract"
        actions={<LinkButton href={listLink('matches', { person: row.profile })}>Their matches</LinkButton>}
      >
        <Facts facts={facts} />
      </Section>
      <Tasks customer={row} />
      <Holds customer={row} />
    </>
  );
}
