import ReloadOutlined from '@ant-design/icons/ReloadOutlined';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Id } from '@/domain/ids';
import { isOneOf } from '@/domain/query';
import { isOpen, type Suggestion } from '@/domain/suggestion';
import type { Candidate } from '@/protocol/suggestions';
import { AddFilter } from '@/records/filterBuilder/AddFilter';
import { CandidateWarnings } from '@/records/people/CandidateWarnings';
import { useHeldRow, usePerson, useWindow } from '@/store/hooks';
import { PitchTag } from '@/ui/desk/PitchTag';
import { Panel } from '@/ui/layout/Panel';
import { formatPercent } from '@/ui/numbers';
import { AvailabilityOf } from '@/ui/people/AvailabilityTag';
import { Avatar } from '@/ui/people/Avatar';
import { factsOf } from '@/ui/people/PersonLine';
import { Empty, Failed, Loading } from '@/ui/states/States';
import { Tag } from '@/ui/tags/Tag';
import { useClockDate } from '@/ui/time/useClockDate';
import { CandidateFilters, type Narrowing } from './CandidateFilters';
import own from './Candidates.module.css';
import styles from './Suggestions.module.css';

interface Place {
  linkTo: (candidate: Id) => string;
  /** The candidate who is being compared. */
  current: Id | undefined;
}

/** One request for all the lines of a list. */
function useProfilesHeld(ids: readonly Id[]): void {
  const where = [isOneOf('id', [...ids].sort())];
  useWindow(ids.length > 0 ? { collection: 'profiles', where, perPage: ids.length } : null);
}

function Line(props: Place & { id: Id; chance: number; children: ReactNode }): ReactNode {
  const { linkTo, current, id, chance, children } = props;
  const { name, photo } = usePerson(id) ?? {};
  const [profile, today] = [useHeldRow('profiles', id), useClockDate()];
  const facts = profile && factsOf(profile, today);
  return (
    <li>
      <Link href={linkTo(id)} aria-current={id === current || undefined}>
        <Avatar id={id} name={name} photo={photo} />
        <span className={own.who}>
          <bdi>{name}</bdi>
          <small title={facts}>{facts}</small>
        </span>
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
  useProfilesHeld(suggestions.map(({ candidate }) => candidate));
  if (suggestions.length === 0) return null;
  return (
    <Panel title={title} flush>
      <ul className={styles.people}>
        {suggestions.map((suggestion) => (
          <Line key={suggestion.id} id={suggestion.candidate} chance={suggestion.chance} {...place}>
            <PitchTag suggestion={suggestion} />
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
  narrowing: Narrowing;
}

interface Paging {
  isBusy: boolean;
  /** There is nobody after the last one. */
  isWhole: boolean;
  onMore: (() => void) | undefined;
  onRefresh: (() => void) | undefined;
}

function Ranked({ candidates, obstacles, problem, narrowing, ...place }: RankedProps): ReactNode {
  if (problem) return <Failed title="The ranking did not load" message={problem} />;
  if (!candidates) return <Loading />;
  if (obstacles.length > 0) return <Empty title="Nobody can be proposed">{obstacles.join('. ')}.</Empty>;
  if (candidates.length === 0 && narrowing.where.length > 0)
    return <Empty title="No candidate fits these filters">The musts of both people still hold.</Empty>;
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

export function RankedList({ isBusy, isWhole, onMore, onRefresh, ...list }: RankedProps & Paging): ReactNode {
  const { candidates = [], narrowing } = list;
  useProfilesHeld(candidates.map(({ id }) => id));
  const tools = (
    <>
      <Button
        type="text"
        icon={<ReloadOutlined />}
        aria-label="Rank again"
        title="Rank again"
        disabled={!onRefresh}
        onClick={onRefresh}
      />
      <AddFilter filters={narrowing.filters} state={narrowing.state} />
    </>
  );
  const footer = candidates.length > 0 && (
    <div className={own.count}>
      <span role="status">{isWhole ? `${candidates.length} in all` : `The best ${candidates.length}`}</span>
      {!isWhole &&
        (onMore ? (
          <Button loading={isBusy} onClick={onMore}>
            Show more
          </Button>
        ) : (
          'Filter to reach others'
        ))}
    </div>
  );
  return (
    <Panel title="Best candidates" aside={tools} footer={footer} flush>
      <CandidateFilters {...narrowing} />
      <Ranked {...list} />
    </Panel>
  );
}
