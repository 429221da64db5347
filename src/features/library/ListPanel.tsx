import { type ReactNode, useMemo } from 'react';
import type { Id } from '@/domain/ids';
import { useAppSelector, useHeldRow, useWindow, type WindowView } from '@/store/hooks';
import { selectTotals } from '@/store/selectors';
import { pageSizeOf, windowKey } from '@/store/windows';
import { Panel } from '@/ui/layout/Panel';
import { useAttention } from '@/ui/live/useAttention';
import { useHeld } from '@/ui/live/useHeld';
import { LinkButton } from '@/ui/navigation/LinkButton';
import type { ListName } from '@/ui/navigation/links';
import { navigate } from '@/ui/navigation/navigate';
import { Empty, Failed, Loading } from '@/ui/states/States';
import { DataRow, DataTable } from '@/ui/table/DataTable';
import { Pager } from '@/ui/table/Pager';
import { Tag } from '@/ui/tags/Tag';
import type { ListDefinition } from './definition';
import { linkTo, type ListAddress, queryAt } from './listAddress';

interface Props<Name extends ListName> {
  list: ListDefinition<Name>;
  address: ListAddress;
}

function LiveRow<Name extends ListName>({ list, address, id }: Props<Name> & { id: Id }): ReactNode {
  const held = useHeldRow(list.collection, id);
  // A row that is kept under the pointer may have left the store already.
  const row = useHeld(held, held === undefined);
  return useMemo(
    () =>
      row && (
        <DataRow
          columns={list.columns}
          row={row}
          href={linkTo(list, { ...address, open: id })}
          current={id === address.open}
        />
      ),
    [list, address, id, row],
  );
}

function NoRows<Name extends ListName>({
  list,
  address,
  view,
}: Props<Name> & { view: WindowView }): ReactNode {
  const { collection } = list;
  if (view.failure) return <Failed title={`The ${collection} did not load`} message={view.failure.message} />;
  if (!view.ids) return <Loading rows={12} />;
  if (address.page > 1) {
    const action = <LinkButton href={linkTo(list, { ...address, page: 1 })}>Go to the first page</LinkButton>;
    return <Empty title="The list ends before this page" action={action} />;
  }
  if (address.tab) {
    const action = (
      <LinkButton href={linkTo(list, { ...address, tab: undefined })}>Show all {collection}</LinkButton>
    );
    return <Empty title={`No ${collection} with the ${list.tabs.field} “${address.tab}”`} action={action} />;
  }
  return <Empty title={`No ${collection} yet`}>{list.whenEmpty}</Empty>;
}

export function ListPanel<Name extends ListName>({ list, address }: Props<Name>): ReactNode {
  const query = queryAt(list, address);
  const view = useWindow(query);
  const total = useAppSelector((state) => {
    const totals = selectTotals(state);
    if (query.counted || !totals) return view.total;
    return address.tab ? list.tabs.total?.(address.tab, totals) : totals[list.collection];
  });

  // The hold is on one window: going to another page, by Back for one, shows that page at once.
  const key = windowKey(query);
  const [attended, bodyHandlers] = useAttention();
  const { ids } = useHeld(
    { key, ids: view.ids },
    (kept) => attended && kept.key === key && kept.ids !== null,
  );

  const go = (change: Partial<ListAddress>): void => navigate(linkTo(list, { ...address, ...change }));
  const note =
    ids?.length && view.failure ? (
      <Tag tone="warning">Not up to date: {view.failure.message}</Tag>
    ) : (
      ids?.join() !== view.ids?.join() && <Tag tone="accent">Changes wait while you point</Tag>
    );
  const pager = (
    <Pager
      page={address.page}
      perPage={pageSizeOf(query)}
      total={total}
      note={note}
      onPage={(page) => go({ page })}
    />
  );
  return (
    <Panel footer={pager} flush fill>
      <DataTable
        label={list.title}
        columns={list.columns}
        sort={address.sort}
        onSort={(sort) => go({ sort, page: 1 })}
        scrollKey={key}
        bodyHandlers={bodyHandlers}
        placeholder={!ids?.length && <NoRows list={list} address={address} view={view} />}
      >
        {ids?.map((id) => (
          <LiveRow key={id} list={list} address={address} id={id} />
        ))}
      </DataTable>
    </Panel>
  );
}
