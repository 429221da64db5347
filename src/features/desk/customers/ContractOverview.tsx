import type { ReactNode } from 'react';
import { type Customer, isRunning } from '@/domain/customer';
import { capitalise } from '@/domain/text';
import { Section } from '@/records/drawer/Section';
import { Highlights } from '@/records/people/Highlights';
import { Identity } from '@/records/people/Identity';
import { leadFacts } from '@/records/people/lead';
import styles from '@/records/people/Profile.module.css';
import { Tasks } from '@/records/tasks/Tasks';
import { useRecord, useToday } from '@/store/hooks';
import { termLeft } from '@/ui/desk/deadlines';
import { rhythmInWords } from '@/ui/desk/terms';
import { Facts } from '@/ui/layout/Facts';
import { LinkButton } from '@/ui/navigation/LinkButton';
import { listLink } from '@/ui/navigation/links';
import { PersonChip } from '@/ui/people/PersonChip';
import { StatusTag } from '@/ui/tags/Tag';
import { DateText } from '@/ui/time/Times';
import { Holds } from './Holds';

export function ContractFacts({ row }: { row: Customer }): ReactNode {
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
    { label: 'Status', value: status },
    { label: 'Matchmaker', value: row.matchmaker && <PersonChip id={row.matchmaker} staff /> },
    { label: 'Package', value: row.packageName && `${row.packageName}, ${rhythmInWords(row.rhythmDays)}` },
    { label: 'Term', value: term },
    { label: 'Credit used at', value: row.granted > 0 && capitalise(row.creditRule) },
    { label: 'Last introduced', value: row.lastIntroduction && <DateText date={row.lastIntroduction} /> },
    ...leadFacts(row),
  ];
  return <Facts facts={facts.filter(({ value }) => value)} />;
}

/** A short look at a customer's page. */
export function ContractOverview({ row }: { row: Customer }): ReactNode {
  const profile = useRecord('profiles', row.profile);
  return (
    <>
      <section className={styles.stack} aria-label="At a glance">
        {profile && <Identity profile={profile} />}
        {profile && <Highlights profile={profile} />}
      </section>
      <Section
        title="Contract"
        actions={
          <LinkButton type="text" href={listLink('matches', { person: row.profile })}>
            Their matches
          </LinkButton>
        }
      >
        <ContractFacts row={row} />
      </Section>
      <Tasks person={row.profile} />
      <Holds customer={row} />
    </>
  );
}
