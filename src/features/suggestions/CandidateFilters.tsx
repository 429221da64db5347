import type { ReactNode } from 'react';
import { Link, useSearch } from 'wouter';
import { isTyped } from '@/domain/filters/criterion';
import type { Id } from '@/domain/ids';
import type { Condition } from '@/domain/query';
import type { Filter } from '@/records/definition';
import { FilterChips } from '@/records/filterBuilder/FilterChips';
import { type FilterState, useFilterState } from '@/records/filterBuilder/useFilterState';
import { conditionsOf, readFilters } from '@/records/listAddress';
import { usePoolFilters } from '@/records/people/filters/usePoolFilters';
import { countOf } from '@/records/wording';
import { useWindow } from '@/store/hooks';
import { listLink, workbenchLink } from '@/ui/navigation/links';
import { useCalendar } from '@/ui/time/calendar';
import { useClockDate } from '@/ui/time/useClockDate';
import styles from './Candidates.module.css';

export interface Narrowing {
  filters: readonly Filter[];
  state: FilterState;
  where: Condition[];
  /** To this workbench, with its filters. */
  linkTo: (candidate?: Id) => string;
}

/** The filters of the list of profiles, in the workbench's address. */
export function useNarrowing(customer: Id): Narrowing {
  const filters = usePoolFilters();
  const when = { today: useClockDate(), timeZone: useCalendar().timeZone };
  const inAddress = readFilters(filters, new URLSearchParams(useSearch()), when);
  const state = useFilterState(inAddress, (changed) => workbenchLink(customer, undefined, changed));
  return {
    filters,
    state,
    where: conditionsOf(filters, state.asked, when),
    linkTo: (candidate) => workbenchLink(customer, candidate, inAddress),
  };
}

export function CandidateFilters({ filters, state, where }: Narrowing): ReactNode {
  const { total } = useWindow(
    where.length > 0 ? { collection: 'profiles', where, perPage: 1, counted: true } : null,
  );
  const fitting = total !== undefined && countOf(total, 'profiles');
  // A link cannot carry typed text, and would open a longer list.
  const isLinked = !Object.values(state.values).some(isTyped);
  return (
    <div className={styles.filters}>
      <FilterChips filters={filters} state={state} />
      {fitting && (
        <p>
          In the whole pool:{' '}
          {isLinked ? <Link href={listLink('profiles', state.values)}>{fitting}</Link> : fitting}
        </p>
      )}
    </div>
  );
}
