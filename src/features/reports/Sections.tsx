import type { ReactNode } from 'react';
import { CONTRACT_SPLITS } from '@/domain/figures/figure';
import { COMPARED } from '@/domain/reports/report';
import { capitalise } from '@/domain/text';
import { LinkTabs } from '@/ui/navigation/LinkTabs';
import { Breakdown, Funnel } from './charts/Bars';
import { Card, Cards } from './charts/Card';
import { SplitTable } from './charts/SplitTable';
import { Stats } from './charts/Stat';
import { Trend } from './charts/Trend';
import styles from './Reports.module.css';
import { useView } from './view';

export function Section({
  title,
  note,
  children,
}: {
  title: string;
  note?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <section className={styles.section} aria-label={title}>
      <header>
        <h2>{title}</h2>
        {note && <p>{note}</p>}
      </header>
      {children}
    </section>
  );
}

function Comparison(): ReactNode {
  const { report, linkWith } = useView();
  const { by = 'matchmaker' } = report;
  const tabs = CONTRACT_SPLITS.map((split) => ({
    label: capitalise(split),
    href: linkWith({ by: split }),
    current: split === by,
  }));
  return (
    <Card
      title={`By ${by}`}
      aside={<LinkTabs label="Compare by" tabs={tabs} />}
      caption="Money stays with the matchmaker, package and source of its sale. A pair of two customers counts for each of them, and once under All."
    >
      <SplitTable names={COMPARED} split={by} />
    </Card>
  );
}

/** The figures of the period, in the order in which an owner asks for them. `pool` comes last. */
export function Sections({ pool }: { pool: ReactNode }): ReactNode {
  const { report, address } = useView();
  const isFiltered = Object.keys(address.filter).length > 0;
  const hadEvenings = Boolean(report.figures.eveningGuests?.rows);
  return (
    <>
      <Section title={report.figures.sales ? 'Money' : 'Contracts'}>
        <Cards>
          <Trend name="sales" tone="accent" />
          <Trend name="cash" tone="good" />
        </Cards>
        <Stats names={['owed', 'owedOverdue', 'refunds', 'packagesSold', 'renewals', 'renewalRate']} />
      </Section>
      <Section title="Leads">
        <Cards>
          <Trend name="newLeads" tone="info" />
          <Trend name="consultations" tone="info" />
          <Breakdown name="openLeads" split="stage" tone="info" />
          <Breakdown name="leadsLost" split="reason" tone="warning" />
        </Cards>
        <Stats names={['leadConversion', 'leadsWon', 'leadsLost']} />
      </Section>
      <Section title="Introductions">
        <Cards>
          <Trend name="introductions" tone="accent" />
          <Trend name="meetings" tone="match" />
        </Cards>
        <Stats names={['daysToFirstIntroduction', 'datesBooked', 'runningCustomers', 'overdue', 'atRisk']} />
      </Section>
      <Section title="What became of the pitches">
        <Cards>
          <Trend name="pitches" tone="info" />
          <Funnel />
          <Breakdown name="reasonedPasses" title="Reasons for no" split="reason" tone="warning" />
          <Breakdown name="endings" title="Reasons for ending" split="reason" tone="warning" />
        </Cards>
        <Stats names={['pitchSuccess', 'secondDateRate', 'relationships']} />
      </Section>
      <Section title="Side by side">
        <Comparison />
      </Section>
      <Section
        title="Evenings"
        note={isFiltered ? 'For the whole agency, since the filters do not apply to evenings.' : undefined}
      >
        <Stats names={['evenings', 'eveningGuests', 'eveningNoShows', 'eveningMatches', 'guestsMatched']} />
        {hadEvenings && (
          <Card title="By evening" caption="An evening’s matches count once its results are released.">
            <SplitTable
              names={['eveningGuests', 'eveningNoShows', 'eveningMatches', 'guestsMatched']}
              split="evening"
            />
          </Card>
        )}
      </Section>
      <Section title="Where the pool is short" note="As it is now, whatever the period.">
        {pool}
      </Section>
    </>
  );
}
