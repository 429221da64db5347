import { Button, Checkbox } from 'antd';
import type { ReactNode } from 'react';
import type { ListDefinition } from '@/records/definition';
import type { ListName } from '@/ui/navigation/links';
import styles from './FilterBar.module.css';
import { useColumns } from './useColumns';

export function ColumnChooser<Name extends ListName>({ list }: { list: ListDefinition<Name> }): ReactNode {
  const { columns, chosen, choose } = useColumns(list);
  const keys = columns.map(({ key }) => key);
  return (
    <div className={styles.menu}>
      <div className={styles.columns}>
        {list.columns.map(({ key, title }) => (
          <Checkbox
            key={key}
            checked={keys.includes(key)}
            disabled={keys.join() === key}
            onChange={({ target }) =>
              choose(target.checked ? [...keys, key] : keys.filter((other) => other !== key))
            }
          >
            {title}
          </Checkbox>
        ))}
      </div>
      <Button disabled={chosen.length === 0} onClick={() => choose([])}>
        Back to the usual columns
      </Button>
    </div>
  );
}
