import PlusOutlined from '@ant-design/icons/PlusOutlined';
import { type ComponentType, type ReactNode, useCallback, useMemo, useState } from 'react';
import { useSearch } from 'wouter';
import { EDITORS, OWNERS } from '@/domain/account';
import { useMay } from '@/store/hooks';
import { Page } from '@/ui/layout/Page';
import { LinkButton } from '@/ui/navigation/LinkButton';
import type { ListName } from '@/ui/navigation/links';
import { navigate } from '@/ui/navigation/navigate';
import { useCalendar } from '@/ui/time/calendar';
import { useClockDate } from '@/ui/time/useClockDate';
import type { ListAddress, ListDefinition } from './definition';
import { RecordDrawer } from './drawer/RecordDrawer';
import { ExportButton } from './export/ExportButton';
import { useFilterState } from './filterBuilder/useFilterState';
import { FilterBar } from './list/FilterBar';
import { ListPanel } from './list/ListPanel';
import { useListSearch } from './list/useListSearch';
import { linkTo, queryAt, readAddress } from './listAddress';

/** The page of a list. For a definition that never changes, `libraryPage` is shorter. */
export function LibraryPage<Name extends ListName>({ list }: { list: ListDefinition<Name> }): ReactNode {
  const parameters = useSearch();
  const [today, { timeZone }] = [useClockDate(), useCalendar()];
  const address = useMemo(
    () => readAddress(list, parameters, { today, timeZone }),
    [list, parameters, today, timeZone],
  );
  const linkWith = useCallback(
    (change: Partial<ListAddress>) => linkTo(list, { ...address, ...change }),
    [list, address],
  );

  const filtering = useFilterState(address.filters, (filters) =>
    linkWith({ filters, page: 1, open: undefined }),
  );
  const [text, setText] = useState('');
  const search = useListSearch(list.collection, text);
  const query = search.waiting
    ? null
    : queryAt(list, { ...address, filters: filtering.asked }, { today, timeZone }, search.found);
  const changeText = (typed: string): void => {
    setText(typed);
    if (address.page > 1) navigate(linkWith({ page: 1 }), { replace: true });
  };

  const clearText = (): void => {
    setText('');
    filtering.forgetTyped();
  };

  const shown = { query, address, linkWith };
  const mayExport = useMay(OWNERS);
  const creation = useMay(EDITORS) && list.form?.creation;
  const View = list.views?.find(({ key }) => key === address.view)?.View;
  const actions = (
    <>
      {mayExport && <ExportButton query={query} />}
      {list.HeaderActions && <list.HeaderActions {...shown} />}
      {creation && (
        <LinkButton
          type="primary"
          icon={<PlusOutlined aria-hidden />}
          href={linkWith({ open: undefined, creating: '' })}
        >
          {creation.title}
        </LinkButton>
      )}
    </>
  );
  return (
    <Page title={list.title} description={list.description} actions={actions} fill>
      <FilterBar
        list={list}
        address={address}
        filtering={filtering}
        text={text}
        isNear={search.isNear}
        onText={changeText}
      />
      {View ? (
        <View {...shown} />
      ) : (
        <ListPanel list={list} {...shown} problem={search.problem} onClearText={clearText} />
      )}
      <RecordDrawer list={list} {...shown} />
    </Page>
  );
}

export function libraryPage<Name extends ListName>(list: ListDefinition<Name>): ComponentType {
  return () => <LibraryPage list={list} />;
}
