import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { ListAddress, ListDefinition } from '@/records/definition';
import { linkTo, sortsOffered } from '@/records/listAddress';
import type { ListName } from '@/ui/navigation/links';
import { sortAfterClick } from '@/ui/table/columns';
import styles from './FilterBar.module.css';

interface Props<Name extends ListName> {
  list: ListDefinition<Name>;
  address: ListAddress;
}

/** What a table's headings do, for cards, which have none. Choosing the same again reverses the order. */
export function SortChooser<Name extends ListName>({ list, address }: Props<Name>): ReactNode {
  const { sort, filters } = address;
  const offered = sortsOffered(list, filters);
  return (
    <div className={styles.menu}>
      <ul className={styles.views}>
        {list.columns
          .filter(({ key }) => offered.includes(key))
          .map((column) => (
            <li key={column.key}>
              <Link
                href={linkTo(list, { ...address, page: 1, sort: sortAfterClick(column, sort) })}
                aria-current={column.key === sort.key}
              >
                {column.title}
                {column.key === sort.key && (sort.descending ? ', descending' : ', ascending')}
              </Link>
            </li>
          ))}
      </ul>
    </div>
  );
}
