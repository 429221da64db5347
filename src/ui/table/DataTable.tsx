import ArrowUpOutlined from '@ant-design/icons/ArrowUpOutlined';
import RightOutlined from '@ant-design/icons/RightOutlined';
import {
  type CSSProperties,
  type DOMAttributes,
  type MouseEvent,
  type ReactNode,
  useLayoutEffect,
  useMemo,
  useRef,
} from 'react';
import { Link } from 'wouter';
import { navigate } from '@/ui/navigation/navigate';
import { OrUnknown } from '@/ui/states/OrUnknown';
import { type Column, type Sort, sortAfterClick } from './columns';
import styles from './DataTable.module.css';

const OPENER_WIDTH = 44;

/** Made once, so that React skips it when a row changes. */
const OPENER_ICON = <RightOutlined aria-hidden />;

interface Props<Row> {
  label: string;
  columns: readonly Column<Row>[];
  /** Heads a narrow first column, such as one of tick boxes. Each row then has a `lead` too. */
  lead?: ReactNode;
  sort?: Sort;
  onSort?: (sort: Sort) => void;
  /** Shown under the heading when there are no rows: `Empty`, `Loading` or `Failed`. */
  placeholder?: ReactNode;
  /** When this changes, as it does with the page, the table returns to its top. */
  scrollKey?: string;
  /** For the rows as a whole, such as those of `useAttention`. */
  bodyHandlers?: DOMAttributes<HTMLElement>;
  /** A `DataRow` each. The caller makes them, so that each can subscribe to its own record. */
  children: ReactNode;
}

export function DataTable<Row>(props: Props<Row>): ReactNode {
  const { label, columns, lead, sort, onSort, placeholder, scrollKey, bodyHandlers, children } = props;
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void scroller.current?.scrollTo({ top: 0 }), [scrollKey]);
  const headings = useMemo(
    () =>
      columns.map((column) => (
        <th
          key={column.key}
          scope="col"
          style={{ '--width': `${column.width}px` } as CSSProperties}
          data-numeric={column.numeric}
          data-minor={column.minor}
          data-sorts={column.sortBy && onSort && true}
          aria-sort={sort?.key === column.key ? (sort.descending ? 'descending' : 'ascending') : undefined}
        >
          {column.sortBy && onSort ? (
            <button type="button" onClick={() => onSort(sortAfterClick(column, sort))}>
              {column.title}
              <ArrowUpOutlined aria-hidden className={styles.arrow} />
            </button>
          ) : (
            column.title
          )}
        </th>
      )),
    [columns, sort, onSort],
  );
  return (
    <div ref={scroller} className={styles.scroller}>
      <table
        className={styles.table}
        aria-label={label}
        data-stacks={columns.some(({ stacked }) => stacked === 'title') || undefined}
      >
        <thead>
          <tr>
            {lead && <td className={styles.lead}>{lead}</td>}
            {headings}
            <td style={{ width: OPENER_WIDTH }} />
          </tr>
        </thead>
        <tbody {...bodyHandlers}>{children}</tbody>
      </table>
      {placeholder && <div className={styles.placeholder}>{placeholder}</div>}
    </div>
  );
}

interface RowProps<Row> {
  columns: readonly Column<Row>[];
  row: Row;
  lead?: ReactNode;
  /** Where a click on the row leads. */
  href?: string;
  current?: boolean;
}

export function DataRow<Row>({ columns, row, lead, href, current }: RowProps<Row>): ReactNode {
  const open = ({ target }: MouseEvent): void => {
    const meantOtherwise = (target as Element).closest('a, button, label') ?? getSelection()?.toString();
    if (href && !meantOtherwise) navigate(href);
  };
  return (
    <tr onClick={open} data-opens={href && true} aria-current={current || undefined}>
      {lead && <th className={styles.lead}>{lead}</th>}
      {columns.map((column) => {
        const value = column.cell(row);
        return (
          <td
            key={column.key}
            data-numeric={column.numeric}
            data-minor={column.minor}
            data-stacked={value ? (column.stacked ?? 'headed') : 'unknown'}
            data-heading={column.title}
          >
            <OrUnknown>{value}</OrUnknown>
          </td>
        );
      })}
      <td className={styles.opener}>
        {href && (
          <Link href={href} aria-label="Open">
            {OPENER_ICON}
          </Link>
        )}
      </td>
    </tr>
  );
}
