import CheckOutlined from '@ant-design/icons/CheckOutlined';
import { Button } from 'antd';
import { type ComponentType, type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import type { CollectionName, Rows } from '@/domain/collections';
import { isOneOf } from '@/domain/query';
import { LIST_LIMITS } from '@/protocol/lists';
import { useRows, useWindow } from '@/store/hooks';
import { Panel } from '@/ui/layout/Panel';
import { useAttention } from '@/ui/live/useAttention';
import { useHeld } from '@/ui/live/useHeld';
import { formatNumber } from '@/ui/numbers';
import { Awaited } from '@/ui/states/Awaited';
import { FIRST_ROWS, type Item } from './agenda';
import styles from './Agenda.module.css';

const MORE_ROWS = 25;
const MOST_ROWS = FIRST_ROWS + 8 * MORE_ROWS;

interface Props<Name extends CollectionName> {
  item: Item<Name>;
  Row: ComponentType<{ row: Rows[Name] }>;
}

export function AgendaPanel<Name extends CollectionName>({ item, Row }: Props<Name>): ReactNode {
  const [perPage, setPerPage] = useState(FIRST_ROWS);
  const [wantsSnoozed, setWantsSnoozed] = useState(false);
  const due = useRows({ ...item.query, perPage });
  const asleep = useRows(item.snoozed ? { ...item.snoozed, perPage } : null);
  const showsSnoozed = wantsSnoozed && Boolean(asleep.total);
  const { rows: live, failure, total: listed = 0 } = showsSnoozed ? asleep : due;
  const { total } = due;
  const people = [...new Set(live?.flatMap((row) => item.toCall?.(row) ?? []))].slice(0, LIST_LIMITS.values);
  useWindow(
    people.length > 0
      ? { collection: 'profiles', where: [isOneOf('id', people)], perPage: people.length }
      : null,
  );
  const [attended, handlers] = useAttention();
  // A row that has been dealt with keeps its place, so that the next one does not slide under the finger.
  const places = useHeld(live, attended);
  const unseen = listed - perPage;
  const count = total !== undefined && (
    <data value={total} data-testid={`count-${item.key}`}>
      {formatNumber(total)}
    </data>
  );
  return (
    <Panel
      title={item.title}
      aside={
        item.href && total ? (
          <Link href={item.href}>
            <span>All {count}</span>
          </Link>
        ) : (
          count
        )
      }
      flush
    >
      {!places && <Awaited what="This" failure={failure} rows={3} />}
      {places?.length === 0 && (
        <p className={styles.clear}>
          <CheckOutlined aria-hidden /> {item.whenEmpty}
        </p>
      )}
      <ol className={styles.rows} {...handlers}>
        {places?.map((place) => {
          const row = live?.find(({ id }) => id === place.id);
          return (
            <li key={place.id} inert={!row}>
              <Row row={row ?? place} />
            </li>
          );
        })}
      </ol>
      {unseen > 0 && perPage < MOST_ROWS && (
        <Button type="text" className={styles.more} onClick={() => setPerPage(perPage + MORE_ROWS)}>
          Show {Math.min(unseen, MORE_ROWS)} more
        </Button>
      )}
      {Boolean(asleep.total) && (
        <Button type="text" className={styles.more} onClick={() => setWantsSnoozed(!showsSnoozed)}>
          {showsSnoozed ? 'Back to what is due' : `Show ${asleep.total} snoozed`}
        </Button>
      )}
    </Panel>
  );
}
