import DoubleLeftOutlined from '@ant-design/icons/DoubleLeftOutlined';
import LeftOutlined from '@ant-design/icons/LeftOutlined';
import RightOutlined from '@ant-design/icons/RightOutlined';
import { Button } from 'antd';
import { memo, type ReactNode } from 'react';
import { formatNumber } from '@/ui/numbers';
import styles from './Pager.module.css';

interface Props {
  page: number;
  perPage: number;
  /** The rows on this page, which is all there is to go by without a total. */
  shown?: number;
  /** Undefined while it is not known. */
  total: number | undefined;
  /** Beside the range, such as a count of rows that wait. */
  note?: ReactNode;
  onPage: (page: number) => void;
}

/** Apart from the range, whose total changes with every new row. */
const Steps = memo(function Steps({
  page,
  isLast,
  onPage,
}: Pick<Props, 'page' | 'onPage'> & { isLast: boolean }): ReactNode {
  const steps = [
    { label: 'First page', icon: <DoubleLeftOutlined />, to: 1, disabled: page === 1 },
    { label: 'Previous page', icon: <LeftOutlined />, to: page - 1, disabled: page === 1 },
    { label: 'Next page', icon: <RightOutlined />, to: page + 1, disabled: isLast },
  ];
  return steps.map(({ label, to, ...button }) => (
    <Button key={label} type="text" aria-label={label} title={label} onClick={() => onPage(to)} {...button} />
  ));
});

/** There is no jump to a far page: it is slow on a long list, and reversing the sort gets there. */
export function Pager({ page, perPage, shown = 0, total, note, onPage }: Props): ReactNode {
  const first = (page - 1) * perPage + 1;
  const last = Math.min(page * perPage, total ?? first + shown - 1);
  const isLast = total === undefined ? shown < perPage : last >= total;
  return (
    <nav className={styles.pager} aria-label="Pages">
      {first <= last && (
        <span className={styles.range}>
          {formatNumber(first)}–{formatNumber(last)}
          {total !== undefined && ` of ${formatNumber(total)}`}
        </span>
      )}
      <span className={styles.note}>{note}</span>
      <Steps page={page} isLast={isLast} onPage={onPage} />
    </nav>
  );
}
