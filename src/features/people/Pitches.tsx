import type { ReactNode } from 'react';
import type { Id } from '@/domain/ids';
import { awaitedSide, sideOf } from '@/domain/introductions/pitch';
import type { Profile } from '@/domain/profile';
import { is, isOneOf, type Query } from '@/domain/query';
import { OPEN_SUGGESTION_STATUSES, type Suggestion } from '@/domain/suggestion';
import { Lines, Section } from '@/records/drawer/Section';
import { AwaitedAnswer } from '@/records/introductions/AwaitedAnswer';
import { CandidateWarnings } from '@/records/people/CandidateWarnings';
import { useContract } from '@/records/people/queries';
import { useRows } from '@/store/hooks';
import { PitchTag } from '@/ui/desk/PitchTag';
import { LinkButton } from '@/ui/navigation/LinkButton';
import { listLink, workbenchLink } from '@/ui/navigation/links';
import { AvailabilityOf } from '@/ui/people/AvailabilityTag';
import { PersonChip } from '@/ui/people/PersonChip';
import styles from './People.module.css';

const SHOWN = 8;

const openPitches = (side: 'profile' | 'candidate', person: Id): Query<'suggestions'> => ({
  collection: 'suggestions',
  where: [
    is(side, person),
    isOneOf('status', [...OPEN_SUGGESTION_STATUSES, 'accepted']),
    // The customer's yes leaves it open until the candidate has answered.
    { anyOf: [isOneOf('status', OPEN_SUGGESTION_STATUSES), is('candidateAnswer', '')] },
  ],
  // Backwards, the alphabet has shortlisted and sent before what is only proposed.
  sort: ['-status', '-at'],
  perPage: SHOWN,
});

function Pitch({ suggestion, person }: { suggestion: Suggestion; person: Id }): ReactNode {
  const { profile, candidate } = suggestion;
  const awaited = awaitedSide(suggestion);
  const other = profile === person ? candidate : profile;
  return (
    <>
      <div className={styles.pitch}>
        <PersonChip id={other} />
        <PitchTag suggestion={suggestion} />
        {profile === person ? <CandidateWarnings suggestion={suggestion} /> : <AvailabilityOf id={other} />}
      </div>
      {awaited === sideOf(person, suggestion) && <AwaitedAnswer suggestion={suggestion} side={awaited} />}
    </>
  );
}

/** Who is being offered to this person, and to whom they are being offered. */
export function Pitches({ profile: { id } }: { profile: Profile }): ReactNode {
  const contract = useContract(id);
  const own = useRows(contract ? openPitches('profile', id) : null);
  const offered = useRows(openPitches('candidate', id));
  const pitch = (suggestion: Suggestion): ReactNode => <Pitch suggestion={suggestion} person={id} />;
  const all = (href: string): ReactNode => (
    <LinkButton type="text" href={href}>
      Show all
    </LinkButton>
  );
  return (
    <>
      {contract && (
        <Section title="Open pitches" actions={own.hasMore && all(workbenchLink(contract.id))}>
          <Lines view={own} whenEmpty="Nobody is in their queue.">
            {pitch}
          </Lines>
        </Section>
      )}
      {(contract === null || !!offered.rows?.length) && (
        <Section
          title="Offered to"
          actions={offered.hasMore && all(listLink('suggestions', { candidate: id }))}
        >
          <Lines view={offered} whenEmpty="No customer at the moment.">
            {pitch}
          </Lines>
        </Section>
      )}
    </>
  );
}
