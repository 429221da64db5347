import { type ReactNode, useCallback, useMemo } from 'react';
import { EDITORS } from '@/domain/account';
import { CARDS_VIEW, sortsOffered } from '@/records/listAddress';
import { useMay, useWindow } from '@/store/hooks';
import { pageSizeOf, windowKey } from '@/store/windows';
import { Panel } from '@/ui/layout/Panel';
import { useAttention } from '@/ui/live/useAttention';
import { useHeld } from '@/ui/live/useHeld';
import { useRowKeys } from '@/ui/live/useRowKeys';
import type { ListName } from '@/ui/navigation/links';
import { navigate } from '@/ui/navigation/navigate';
import type { Sort } from '@/ui/table/columns';
import { DataTable } from '@/ui/table/DataTable';
import { Pager } from '@/ui/table/Pager';
import { Tag } from '@/ui/tags/Tag';
import styles from './ListPanel.module.css';
import { LiveRow, type RowProps } from './LiveRow';
import { NoRows, type NoRowsProps } from './NoRows';
import { SelectionBar } from './SelectionBar';
import { TickAll } from './TickAll';
import { useColumns } from './useColumns';
import { useTicks } from './useTicks';
import { useTotal } from './useTotal';

export function ListPanel<Name extends ListName>(props: NoRowsProps<Name>): ReactNode {
  const { list, address, query, linkWith } = props;
  const view = useWindow(query);
  const total = useTotal(list, address, query, view);

  const key = query ? windowKey(query) : '';
  const [attended, bodyHandlers] = useAttention();
  // Nothing moves under the pointer. Another window, as after Back, is shown at once.
  const { ids } = useHeld(
    { key, ids: view.ids },
    (kept) => attended && kept.key === key && kept.ids !== null,
  );
  const rowKeys = useRowKeys(ids);

  const chosen = useColumns(list).columns;
  const columns = useMemo(() => {
    const sorts = sortsOffered(list, address.filters);
    return chosen.map((column) => (sorts.includes(column.key) ? column : { ...column, sortBy: undefined }));
  }, [list, chosen, address.filters]);

  const Card = address.view === CARDS_VIEW ? list.Card : undefined;
  const [ticked, tick] = useTicks(JSON.stringify(query?.where ?? null));
  const mayTick = useMay(EDITORS);
  const tickAll = mayTick && (
    <TickAll ids={ids ?? []} ticked={ticked} isLabelled={Boolean(Card)} onTick={tick} />
  );

  const note =
    ids?.length && view.failure ? (
      <Tag tone="warning">Not up to date: {view.failure.message}</Tag>
    ) : (
      attended && ids?.join() !== view.ids?.join() && <Tag tone="accent">Changes wait while you point</Tag>
    );
  const turnTo = useCallback((page: number) => navigate(linkWith({ page })), [linkWith]);
  const sortBy = useCallback((sort: Sort) => navigate(linkWith({ sort, page: 1 })), [linkWith]);
  const footer = (
    <div className={styles.footer}>
      {Card && Boolean(ids?.length) && tickAll}
      {ticked.length > 0 && <SelectionBar list={list} ids={ticked} onDone={() => tick(ticked, false)} />}
      <Pager
        page={address.page}
        perPage={pageSizeOf(query ?? { collection: list.collection })}
        shown={ids?.length}
        total={total}
        note={note}
        onPage={turnTo}
      />
    </div>
  );

  const placeholder = !ids?.length && <NoRows {...props} view={view} />;
  const rows = ids?.map((id) => (
    <LiveRow
      key={`${key}${rowKeys.get(id)}`}
      id={id}
      collection={list.collection}
      columns={columns}
      Card={Card as RowProps['Card']}
      linkWith={linkWith}
      current={id === address.open}
      ticked={ticked.includes(id)}
      onTick={mayTick ? tick : undefined}
    />
  ));
  return (
    <Panel footer={footer} flush fill>
      {Card ? (
        placeholder || (
          <ul key={key} className={styles.cards} aria-label={list.title} {...bodyHandlers}>
            {rows}
          </ul>
        )
      ) : (
        <DataTable
          label={list.title}
          columns={columns}
          lead={tickAll}
          sort={address.sort}
          onSort={sortBy}
          scrollKey={key}
          bodyHandlers={bodyHandlers}
          placeholder={placeholder}
        >
          {rows}
        </DataTable>
      )}
    </Panel>
  );
}
