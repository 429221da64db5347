import { Button } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Id } from '@/domain/ids';
import { isOpen, type Suggestion } from '@/domain/suggestion';
import type { Candidate } from '@/protocol/suggestions';
import { CandidateWarnings } from '@/records/people/CandidateWarnings';
import { usePerson } from '@/store/hooks';
import { Panel } from '@/ui/layout/Panel';
import { workbenchLink } from '@/ui/navigation/links';
import { formatPercent } from '@/ui/numbers';
import { AvailabilityOf } from '@/ui/people/AvailabilityTag';
import { Avatar } from '@/ui/people/Avatar';
import { Empty, Failed, Loading } from '@/ui/states/States';
import { StatusTag, Tag } from '@/ui/tags/Tag';
import styles from './Suggestions.module.css';

interface Place {
  customer: Id;
  /** The candidate who is being compared. */
  current: Id | undefined;
}

function Line(props: Place & { id: Id; chance: number; children: ReactNode }): ReactNode {
  const { customer, current, id, chance, children } = props;
  const name = usePerson(id)?.name;
  return (
    <li>
      <Link href={workbenchLink(customer, id)} aria-current={id === current || undefined}>
        <Avatar id={id} name={name} />
        <bdi>{name}</bdi>
        {children}
        <data value={chance} title="Chance of a mutual like">
          {chance > 0 && formatPercent(chance)}
        </data>
      </Link>
    </li>
  );
}

export function SuggestionList({
  title,
  suggestions,
  ...place
}: Place & { title: string; suggestions: readonly Suggestion[] }): ReactNode {
  if (suggestions.length === 0) return null;
  return (
    <Panel title={title} flush>
      <ul className={styles.people}>
        {suggestions.map((suggestion) => (
          <Line key={suggestion.id} id={suggestion.candidate} chance={suggestion.chance} {...place}>
            <StatusTag status={suggestion.status} />
            {isOpen(suggestion) && (
              <span className={styles.warnings}>
                <CandidateWarnings suggestion={suggestion} />
              </span>
            )}
          </Line>
        ))}
      </ul>
    </Panel>
  );
}

interface RankedProps extends Place {
  /** Undefined while loading. */
  candidates: readonly Candidate[] | undefined;
  obstacles: readonly string[];
  problem: string | undefined;
  onRefresh: (() => void) | undefined;
}

function Ranked({ candidates, obstacles, problem, ...place }: Omit<RankedProps, 'onRefresh'>): ReactNode {
  if (problem) return <Failed title="The ranking did not load" message={problem} />;
  if (!candidates) return <Loading />;
  if (obstacles.length > 0) return <Empty title="Nobody can be proposed">{obstacles.join('. ')}.</Empty>;
  if (candidates.length === 0)
    return (
      <Empty title="Nobody else fits both ways">
        People with no consent on record are left out. A pool check shows which must costs most.
      </Empty>
    );
  return (
    <ol className={styles.people}>
      {candidates.map(({ id, chance, findings, proposals }) => (
        <Line key={id} id={id} chance={chance} {...place}>
          <AvailabilityOf id={id} />
          {findings.some(({ kind }) => kind === 'ask') && <Tag tone="info">Ask</Tag>}
          {proposals > 0 && <Tag tone="warning">{proposals} open</Tag>}
        </Line>
      ))}
    </ol>
  );
}

export function RankedList({ onRefresh, ...list }: RankedProps): ReactNode {
  const refresh = (
    <Button type="text" disabled={!onRefresh} onClick={onRefresh}>
      Rank again
    </Button>
  );
  return (
    <Panel title="Best candidates" aside={refresh} flush>
      <Ranked {...list} />
    </Panel>
  );
}
