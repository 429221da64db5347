import { type ComponentType, type ReactNode, useMemo } from 'react';
import { useSearch } from 'wouter';
import type { Id } from '@/domain/ids';
import { capitalise } from '@/domain/text';
import { Page } from '@/ui/layout/Page';
import type { ListName } from '@/ui/navigation/links';
import { LinkTabs } from '@/ui/navigation/LinkTabs';
import { navigate } from '@/ui/navigation/navigate';
import { DirectoryContext, useDirectory } from '@/ui/people/directory';
import type { ListDefinition } from './definition';
import { linkTo, readAddress } from './listAddress';
import { ListPanel } from './ListPanel';
import { RecordDrawer } from './RecordDrawer';

/** Makes the page for a list. */
export function libraryPage<Name extends ListName>(list: ListDefinition<Name>): ComponentType {
  return function LibraryPage(): ReactNode {
    const search = useSearch();
    const address = useMemo(() => readAddress(list, search), [search]);
    const everywhere = useDirectory();
    // Among the profiles, a name opens its record without losing the page and the sort.
    const directory = useMemo(
      () =>
        list.collection === 'profiles'
          ? { ...everywhere, linkTo: (open: Id) => linkTo(list, { ...address, open }) }
          : everywhere,
      [everywhere, address],
    );
    const tabs = [undefined, ...list.tabs.values].map((tab) => ({
      label: capitalise(tab ?? 'all'),
      href: linkTo(list, { sort: address.sort, page: 1, tab }),
      current: tab === address.tab,
    }));
    return (
      <Page title={list.title} description={list.description} fill>
        <LinkTabs label={`Filter by ${list.tabs.field}`} tabs={tabs} />
        <DirectoryContext value={directory}>
          <ListPanel list={list} address={address} />
        </DirectoryContext>
        <RecordDrawer
          list={list}
          id={address.open}
          onClose={() => navigate(linkTo(list, { ...address, open: undefined }))}
        />
      </Page>
    );
  };
}
