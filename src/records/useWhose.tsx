import type { ReactNode } from 'react';
import { useLocation, useSearchParams } from 'wouter';
import type { Id } from '@/domain/ids';
import { useAppSelector } from '@/store/hooks';
import { selectAccount } from '@/store/selectors';
import { LinkTabs } from '@/ui/navigation/LinkTabs';

/**
 * "Mine" or "Everyone’s", kept in the address under `parameter`. A matchmaker starts with their own, and a viewer,
 * who has nothing of their own, gets no tabs. `matchmaker` is undefined for everyone's.
 */
export function useWhose(label: string, parameter = 'show'): { matchmaker: Id | undefined; tabs: ReactNode } {
  const account = useAppSelector(selectAccount);
  const [[path], [parameters]] = [useLocation(), useSearchParams()];
  if (account?.role !== 'matchmaker' && account?.role !== 'owner')
    return { matchmaker: undefined, tabs: null };
  const isMine = (parameters.get(parameter) ?? (account.role === 'matchmaker' ? 'mine' : 'all')) === 'mine';
  const linkTo = (whose: string): string =>
    `${path}?${new URLSearchParams({ ...Object.fromEntries(parameters), [parameter]: whose })}`;
  const tabs = [
    { label: 'Mine', href: linkTo('mine'), current: isMine },
    { label: 'Everyone’s', href: linkTo('all'), current: !isMine },
  ];
  return { matchmaker: isMine ? account.id : undefined, tabs: <LinkTabs label={label} tabs={tabs} /> };
}
