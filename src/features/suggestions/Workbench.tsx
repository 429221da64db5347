import { type ReactNode, useState } from 'react';
import { EDITORS } from '@/domain/account';
import type { Customer } from '@/domain/customer';
import type { Id } from '@/domain/ids';
import type { Profile } from '@/domain/profile';
import { isOpen } from '@/domain/suggestion';
import { CANDIDATES } from '@/protocol/suggestions';
import { NextDue, Owed } from '@/records/people/standing';
import { useMay, useRecord, useRows } from '@/store/hooks';
import { Page } from '@/ui/layout/Page';
import { Panel } from '@/ui/layout/Panel';
import { LinkButton } from '@/ui/navigation/LinkButton';
import { deckLink, listLink } from '@/ui/navigation/links';
import { navigate } from '@/ui/navigation/navigate';
import { PersonChip } from '@/ui/people/PersonChip';
import { PersonPicker } from '@/ui/people/PersonPicker';
import { Empty, Loading } from '@/ui/states/States';
import { useNarrowing } from './CandidateFilters';
import { RankedList, SuggestionList } from './CandidateLists';
import { Comparison } from './Comparison';
import { CustomerPicker } from './CustomerPicker';
import { LatestFeedback } from './LatestFeedback';
import { suggestionsFor, useRanking } from './questions';
import styles from './Suggestions.module.css';

interface Props {
  customer: Customer;
  profile: Profile;
  /** The candidate in the URL. */
  chosen: Id | undefined;
}

function Bench({ customer, profile, chosen }: Props): ReactNode {
  const { rows: suggestions } = useRows(suggestionsFor(customer));
  const suggested = suggestions?.map(({ candidate }) => candidate);
  const narrowing = useNarrowing(customer.id);
  const { linkTo } = narrowing;
  const [limit, setLimit] = useState<number>(CANDIDATES.usual);
  const ranking = useRanking(customer, narrowing.where, limit);
  const ranked = ranking.data?.items.filter(({ id }) => !suggested?.includes(id));
  const queue = suggestions?.filter(isOpen) ?? [];
  const closed = suggestions?.filter((one) => !isOpen(one)) ?? [];

  const current = chosen ?? (ranked || ranking.error ? (ranked?.[0]?.id ?? queue[0]?.candidate) : undefined);
  const place = { linkTo, current };
  const show = (candidate?: Id): void => navigate(linkTo(candidate), { replace: true });
  const following = ranked?.[ranked.findIndex(({ id }) => id === current) + 1]?.id;

  return (
    <div className={styles.bench} data-comparing={chosen !== undefined || undefined}>
      <div className={styles.lists}>
        <PersonPicker
          aria-label="Why not someone else?"
          placeholder="Why not…? Search for anyone"
          value=""
          accepts={({ id }) => id !== profile.id}
          onChange={(id) => id && navigate(linkTo(id))}
        />
        <LatestFeedback person={profile.id} />
        <SuggestionList title="Queue" suggestions={queue} {...place} />
        <RankedList
          candidates={ranked}
          obstacles={ranking.data?.obstacles ?? []}
          problem={ranking.error?.message}
          narrowing={narrowing}
          isBusy={ranking.isBusy}
          isWhole={!ranking.isBusy && (ranking.data?.items.length ?? 0) < limit}
          onMore={limit < CANDIDATES.most ? () => setLimit(limit + CANDIDATES.usual) : undefined}
          onRefresh={ranking.askAgain}
          {...place}
        />
        <SuggestionList title="Answered or dismissed" suggestions={closed} {...place} />
      </div>
      <div className={styles.comparison}>
        <LinkButton className={styles.back} href={linkTo()}>
          Back to the candidates
        </LinkButton>
        {current && current !== profile.id ? (
          <Comparison
            key={current}
            customer={customer}
            profile={profile}
            candidate={current}
            onKept={() => show(current)}
            onDismissed={() => show(following)}
          />
        ) : (
          <Panel>
            {ranked || ranking.error ? (
              <Empty title="Nobody to compare">Search for anyone to see why they are not proposed.</Empty>
            ) : (
              <Loading />
            )}
          </Panel>
        )}
      </div>
    </div>
  );
}

/** Where a matchmaker chooses whom to propose to one customer. */
export function Workbench({ id, chosen }: { id: Id; chosen: Id | undefined }): ReactNode {
  const customer = useRecord('customers', id);
  const mayAnswer = useMay(EDITORS);
  const profile = useRecord('profiles', customer?.profile);
  const standing = customer && (
    <span className={styles.standing}>
      <PersonChip id={customer.profile} />
      {customer.granted > 0 && (
        <span>
          Owed <Owed row={customer} />
        </span>
      )}
      {customer.nextDue && (
        <span>
          Next introduction: <NextDue row={customer} />
        </span>
      )}
    </span>
  );
  const actions = (
    <>
      <CustomerPicker label="Another customer" />
      {customer && mayAnswer && <LinkButton href={deckLink(customer.profile)}>Swipe deck</LinkButton>}
      <LinkButton href={listLink('suggestions')}>All suggestions</LinkButton>
    </>
  );
  return (
    <Page title="Candidates" description={standing} actions={actions} fill>
      {customer && profile ? (
        <Bench key={id} customer={customer} profile={profile} chosen={chosen} />
      ) : customer === null ? (
        <Empty title="There is no such customer">They may have been removed.</Empty>
      ) : (
        <Loading />
      )}
    </Page>
  );
}
