import type { ReactNode } from 'react';
import { EDITORS } from '@/domain/account';
import type { Customer } from '@/domain/customer';
import type { Id } from '@/domain/ids';
import type { Profile } from '@/domain/profile';
import { is, isOneOf } from '@/domain/query';
import { OPEN_SUGGESTION_STATUSES, type Suggestion } from '@/domain/suggestion';
import { namesOf } from '@/domain/suggestions/assessment';
import { AnswerButtons } from '@/records/people/AnswerButtons';
import { useMay, useRecord, useRows } from '@/store/hooks';
import { PitchTag } from '@/ui/desk/PitchTag';
import { Panel } from '@/ui/layout/Panel';
import { formatPercent, UNKNOWN } from '@/ui/numbers';
import { PersonChip } from '@/ui/people/PersonChip';
import { Notice } from '@/ui/states/Notice';
import { Empty, Loading } from '@/ui/states/States';
import { RelativeTime } from '@/ui/time/Times';
import { Decisions, type Outcomes } from './Decisions';
import { Findings } from './Findings';
import { useAssessment } from './questions';
import { SideBySide } from './SideBySide';
import styles from './Suggestions.module.css';

interface Props extends Outcomes {
  customer: Customer;
  profile: Profile;
  candidate: Id;
}

function OpenProposal({ suggestion, name }: { suggestion: Suggestion; name: string }): ReactNode {
  const { profile, proposedBy, status, at } = suggestion;
  return (
    <Notice tone="warning">
      <bdi>{name}</bdi> has an open proposal to <PersonChip id={profile} />, {status}
      {proposedBy && (
        <>
          {' '}
          by <PersonChip id={proposedBy} staff />
        </>
      )}{' '}
      <RelativeTime at={at} />.
    </Notice>
  );
}

/** One candidate beside the customer, with the reasons in each direction. */
export function Comparison({ customer, profile, candidate, ...outcomes }: Props): ReactNode {
  const other = useRecord('profiles', candidate);
  const both = [profile.id, candidate] as const;
  const { rows: proposals } = useRows({
    collection: 'suggestions',
    where: [
      is('candidate', candidate),
      { anyOf: [is('customer', customer.id), isOneOf('status', OPEN_SUGGESTION_STATUSES)] },
    ],
  });
  const { data: assessment, error } = useAssessment(customer, candidate);
  const mayAnswer = useMay(EDITORS);
  if (!other)
    return <Panel>{other === null ? <Empty title="There is no such person" /> : <Loading />}</Panel>;

  const names = namesOf(profile, other);
  const suggestion = proposals?.find((one) => one.customer === customer.id);
  const chance = assessment?.chance ?? suggestion?.chance;
  const direction = (side: 'a' | 'b', from: 0 | 1, to: 0 | 1): ReactNode => (
    <section aria-label={`What ${names[from]} will think`}>
      <header>
        <h3>
          Will <bdi>{names[from]}</bdi> like <bdi>{names[to]}</bdi>?{' '}
          {assessment && <data value={assessment.likes[side]}>{formatPercent(assessment.likes[side])}</data>}
        </h3>
        {mayAnswer && <AnswerButtons swiper={both[from]} target={both[to]} onAnswer={outcomes.onKept} />}
      </header>
      <Findings assessment={assessment} side={side} />
    </section>
  );

  return (
    <section className={styles.sheet} aria-label="Comparison">
      <header>
        <p className={styles.chance}>
          <strong>{chance ? formatPercent(chance) : UNKNOWN}</strong> chance of a mutual like
          {suggestion && <PitchTag suggestion={suggestion} />}
        </p>
        {proposals && (assessment ?? error) && (
          <Decisions {...{ customer, candidate: other, names, suggestion, assessment }} {...outcomes} />
        )}
      </header>
      <div className={styles.scroller} tabIndex={0} role="group" aria-label="Reasons and profiles">
        {error && <Notice tone="danger">The reasons did not load. {error.message}</Notice>}
        {error && !assessment && !!suggestion?.reasons.length && (
          <Notice tone="info">When this was suggested: {suggestion.reasons.join('. ')}.</Notice>
        )}
        {assessment?.eligible === false && (
          <Notice tone="danger">Not eligible. {assessment.reasons[0]}.</Notice>
        )}
        {suggestion?.override && <Notice tone="info">A must was overridden: {suggestion.override}</Notice>}
        {proposals
          ?.filter((one) => one !== suggestion)
          .map((one) => (
            <OpenProposal key={one.id} suggestion={one} name={names[1]} />
          ))}
        <SideBySide people={[profile, other]}>
          <div className={styles.directions}>
            {direction('a', 0, 1)}
            {direction('b', 1, 0)}
          </div>
          <Findings assessment={assessment} side="both" />
        </SideBySide>
      </div>
    </section>
  );
}
