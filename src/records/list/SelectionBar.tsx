import { Button } from 'antd';
import type { ReactNode } from 'react';
import type { ListDefinition, Selection } from '@/records/definition';
import { DeleteButton } from '@/records/drawer/DeleteButton';
import { countOf } from '@/records/wording';
import type { ListName } from '@/ui/navigation/links';
import styles from './ListPanel.module.css';

export function SelectionBar<Name extends ListName>(
  props: Selection & { list: ListDefinition<Name> },
): ReactNode {
  const { list, ...selection } = props;
  return (
    <div className={styles.selection} role="toolbar" aria-label="Selection">
      <strong>{countOf(selection.ids.length, list.collection)} selected</strong>
      {list.BulkActions && <list.BulkActions {...selection} />}
      <DeleteButton list={list} {...selection} />
      <Button type="text" onClick={selection.onDone}>
        Clear
      </Button>
    </div>
  );
}
