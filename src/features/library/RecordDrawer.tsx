import { Drawer } from 'antd';
import type { ReactNode } from 'react';
import type { Id } from '@/domain/ids';
import { useRecord } from '@/store/hooks';
import { Facts } from '@/ui/layout/Facts';
import { useHeld } from '@/ui/live/useHeld';
import type { ListName } from '@/ui/navigation/links';
import { Empty, Loading } from '@/ui/states/States';
import type { ListDefinition } from './definition';

interface Props<Name extends ListName> {
  list: ListDefinition<Name>;
  id: Id | undefined;
  onClose: () => void;
}

const DRAWER_STYLES = {
  header: { flex: '0 0 52px', padding: '0 var(--space-3) 0 var(--space-5)' },
  close: { width: 'var(--control-height)', height: 'var(--control-height)' },
  body: { paddingBlock: 'var(--space-2)' },
};

export function RecordDrawer<Name extends ListName>({ list, id, onClose }: Props<Name>): ReactNode {
  // The record stays while the drawer slides shut.
  const row = useHeld(useRecord(list.collection, id), id === undefined);
  return (
    <Drawer
      open={id !== undefined}
      onClose={onClose}
      title={row ? list.nameOf(row) : list.title}
      size={460}
      closable={{ placement: 'end' }}
      styles={DRAWER_STYLES}
    >
      {row === undefined && <Loading />}
      {row === null && (
        <Empty title="This record is not here">It may have been removed since the link was made.</Empty>
      )}
      {row && (
        <Facts
          facts={[
            ...list.columns.map((column) => ({ label: column.title, value: column.cell(row) })),
            ...(list.moreFacts?.(row) ?? []),
          ]}
        />
      )}
    </Drawer>
  );
}
