import CalendarOutlined from '@ant-design/icons/CalendarOutlined';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { STAGE_WHEN_BOOKED } from '@/domain/desk/stages';
import type { Id } from '@/domain/ids';
import { type Match, partnerOf } from '@/domain/match';
import { capitalise } from '@/domain/text';
import { Lines, Section } from '@/records/drawer/Section';
import styles from '@/records/drawer/Section.module.css';
import { useRecord, useToday } from '@/store/hooks';
import { BookedTime } from '@/ui/desk/BookedTime';
import { Due } from '@/ui/desk/deadlines';
import { downloadFile } from '@/ui/download';
import { Facts } from '@/ui/layout/Facts';
import { PersonChip } from '@/ui/people/PersonChip';
import { StatusTag } from '@/ui/tags/Tag';
import { RelativeTime } from '@/ui/time/Times';
import { calendarFile } from './calendarFile';
import { FeedbackSection } from './FeedbackSection';

function Side({ match, id }: { match: Match; id: Id }): ReactNode {
  const profile = useRecord('profiles', id);
  const partner = useRecord('profiles', partnerOf(match, id));
  const save = (): void =>
    downloadFile(new Blob([calendarFile(match, partner, Date.now())], { type: 'text/calendar' }), 'date.ics');
  return (
    <>
      <span>
        <PersonChip id={id} />
        <span className={styles.soft}>{[profile?.phone, profile?.email].filter(Boolean).join(' · ')}</span>
      </span>
      {match.dateAt && STAGE_WHEN_BOOKED[match.stage] === match.stage && (
        <Button icon={<CalendarOutlined aria-hidden />} disabled={!partner} onClick={save}>
          Their calendar file
        </Button>
      )}
    </>
  );
}

export function MatchOverview({ row }: { row: Match }): ReactNode {
  const today = useToday();
  const facts = [
    { label: 'Stage', value: <StatusTag status={row.stage} /> },
    { label: 'Matched', value: <RelativeTime at={row.at} /> },
    { label: 'Introduced', value: row.introducedAt && <RelativeTime at={row.introducedAt} /> },
    { label: 'First met', value: row.metAt && <RelativeTime at={row.metAt} /> },
    { label: 'Date', value: row.dateAt && <BookedTime at={row.dateAt} /> },
    { label: 'Place', value: row.datePlace },
    { label: 'Feedback due', value: row.feedbackDue && <Due date={row.feedbackDue} today={today} /> },
    { label: 'Why it ended', value: capitalise(row.endReason) },
    { label: 'Note', value: row.endNote },
  ];
  return (
    <>
      <Section title="The two">
        <Lines view={{ rows: [{ id: row.profileA }, { id: row.profileB }] }} whenEmpty="">
          {({ id }) => <Side match={row} id={id} />}
        </Lines>
      </Section>
      <Section title="So far">
        <Facts facts={facts.filter(({ value }) => value)} />
      </Section>
      {row.introducedAt && <FeedbackSection match={row} />}
    </>
  );
}
