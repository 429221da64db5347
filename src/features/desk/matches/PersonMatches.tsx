import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { EDITORS } from '@/domain/account';
import { awaitedDate } from '@/domain/desk/stages';
import type { Id } from '@/domain/ids';
import { type Match, partnerOf } from '@/domain/match';
import type { Profile } from '@/domain/profile';
import { isOneOf } from '@/domain/query';
import { MINUTE_MS, toInstant } from '@/domain/time';
import { Lines, Section } from '@/records/drawer/Section';
import { eitherSide, matchesUnderWay } from '@/records/people/queries';
import { useMay, useNow, useRows } from '@/store/hooks';
import { BookedTime } from '@/ui/desk/BookedTime';
import { VerdictTag } from '@/ui/desk/VerdictTag';
import { LinkButton } from '@/ui/navigation/LinkButton';
import { listLink, recordLink } from '@/ui/navigation/links';
import { PersonChip } from '@/ui/people/PersonChip';
import { PersonName } from '@/ui/people/PersonName';
import { StatusTag } from '@/ui/tags/Tag';
import { FeedbackButton, feedbackOn } from './FeedbackSection';
import { MatchActions } from './MatchActions';
import { NextStep } from './NextStep';
import styles from './PersonMatches.module.css';

const OTHERS_SHOWN = 3;

function PersonMatch({ match, person }: { match: Match; person: Id }): ReactNode {
  const { rows: feedback } = useRows(match.introducedAt ? feedbackOn(match) : null);
  const [isOpen, setOpen] = useState(false);
  const now = toInstant(useNow(MINUTE_MS));
  const isBooked = match.dateAt !== '' && match.stage !== 'ended';
  const mayEdit = useMay(EDITORS);
  return (
    <div className={styles.match}>
      <header>
        <PersonChip id={partnerOf(match, person)} />
        <StatusTag status={match.stage} />
        {mayEdit && (
          <Button type="text" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            Update
          </Button>
        )}
      </header>
      <Link href={recordLink('matches', match.id)}>
        {isBooked ? <BookedTime at={match.dateAt} /> : <NextStep match={match} />}
        {isBooked && match.datePlace && <bdi> · {match.datePlace}</bdi>}
      </Link>
      {feedback?.map(({ id, profile, verdict, comment, dateNumber }) => (
        <blockquote key={id}>
          <PersonName id={profile} />
          {match.dateNumber > 1 && `, date ${dateNumber}`} <VerdictTag verdict={verdict} />
          {comment && <p dir="auto">{comment}</p>}
        </blockquote>
      ))}
      <footer>
        {awaitedDate(match, person, now) > 0 && (match.feedbackDue || isOpen) && (
          <FeedbackButton match={match} profile={person} />
        )}
        {isOpen && <MatchActions row={match} />}
      </footer>
    </div>
  );
}

/** All that are under way, and then the latest of those that have yet to begin or have ended. */
export function PersonMatches({ profile: { id } }: { profile: Profile }): ReactNode {
  const underWay = useRows(matchesUnderWay(id));
  const others = useRows({
    collection: 'matches',
    where: [eitherSide(id), isOneOf('stage', ['matched', 'ended'])],
    sort: ['-stage', '-at'],
    perPage: OTHERS_SHOWN,
  });
  const all = others.hasMore && (
    <LinkButton type="text" href={listLink('matches', { person: id })}>
      Show all
    </LinkButton>
  );
  // A match that has just changed its stage can be in both lists for a moment.
  const rows = underWay.rows && [...new Set([...underWay.rows, ...(others.rows ?? [])])];
  const isKnown = rows?.length || others.rows;
  return (
    <Section title="Matches" actions={all}>
      <Lines
        view={{ rows: isKnown ? rows : null, failure: underWay.failure ?? others.failure }}
        whenEmpty="None yet."
      >
        {(match) => <PersonMatch match={match} person={id} />}
      </Lines>
    </Section>
  );
}
