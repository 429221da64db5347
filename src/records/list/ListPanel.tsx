import { Checkbox } from 'antd';
import { type ReactNode, useMemo } from 'react';
import { EDITORS } from '@/domain/account';
import { CARDS_VIEW, sortsOffered } from '@/records/listAddress';
import { useMay, useWindow } from '@/store/hooks';
import { pageSizeOf, windowKey } from '@/store/windows';
import { Panel } from '@/ui/layout/Panel';
import { useAttention } from '@/ui/live/useAttention';
import { useRowKeys } from '@/ui/live/useRowKeys';
import type { ListName } from '@/ui/navigation/links';
import { navigate } from '@/ui/navigation/navigate';
import { DataTable } from '@/ui/table/DataTable';
import { Pager } from '@/ui/table/Pager';
import { Tag } from '@/ui/tags/Tag';
import styles from './ListPanel.module.css';
import { LiveRow, type RowProps } from './LiveRow';
import { NoRows, type NoRowsProps } from './NoRows';
import { SelectionBar } from './SelectionBar';
import { useColumns } from './useColumns';
import { useShownRows } from './useShownRows';
import { useTicks } from './useTicks';
import { useTotal } from './useTotal';

export function ListPanel<Name extends ListName>(props: NoRowsProps<Name>): ReactNode {
  const { list, address, query, linkWith } = props;
  const view = useWindow(query);
  const total = useTotal(list, address, query, view);

  const key = query ? windowKey(query) : '';
  const [attended, bodyHandlers] = useAttention();
  const ids = useShownRows(key, view.ids, attended);
  const rowKeys = useRowKeys(ids);

  const chosen = useColumns(list).columns;
  const columns = useMemo(() => {
    const sorts = sortsOffered(list, address.filters);
    return chosen.map((column) => (sorts.includes(column.key) ? column : { ...column, sortBy: undefined }));
  }, [list, chosen, address.filters]);

  const Card = address.view === CARDS_VIEW ? list.Card : undefined;
  const [ticked, tick] = useTicks(JSON.stringify(query?.where ?? null));
  const mayTick = useMay(EDITORS);
  const tickedHere = ids?.filter((id) => ticked.includes(id)).length ?? 0;
  const tickAll = mayTick && (
    <Checkbox
      aria-label="Select all on this page"
      checked={tickedHere > 0 && tickedHere === ids?.length}
      indeterminate={tickedHere > 0 && tickedHere !== ids?.length}
      onChange={({ target }) => tick(ids ?? [], target.checked)}
    >
      {Card && 'Select all'}
    </Checkbox>
  );

  const note =
    ids?.length && view.failure ? (
      <Tag tone="warning">Not up to date: {view.failure.message}</Tag>
    ) : (
      attended && ids?.join() !== view.ids?.join() && <Tag tone="accent">Changes wait while you point</Tag>
    );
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
        onPage={(page) => navigate(linkWith({ page }))}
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
      href={linkWith({ open: id, show: undefined })}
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
          onSort={(sort) => navigate(linkWith({ sort, page: 1 }))}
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
