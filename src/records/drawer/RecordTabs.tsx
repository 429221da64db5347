import type { ReactNode } from 'react';
import { EDITORS } from '@/domain/account';
import type { Rows } from '@/domain/collections';
import type { ListDefinition, ViewProps } from '@/records/definition';
import { CLOSED, EDIT } from '@/records/listAddress';
import { useAllowed, useMay } from '@/store/hooks';
import { useDraft } from '@/store/useDraft';
import { Facts } from '@/ui/layout/Facts';
import { LinkButton } from '@/ui/navigation/LinkButton';
import type { ListName } from '@/ui/navigation/links';
import { LinkTabs } from '@/ui/navigation/LinkTabs';
import { replacerOfHere } from '@/ui/navigation/navigate';
import { DeleteButton } from './DeleteButton';
import { HistoryTab } from './HistoryTab';
import styles from './Record.module.css';
import { recordDraftKey } from '@/records/form/useRecordForm';

interface Props<Name extends ListName> extends ViewProps<Name> {
  list: ListDefinition<Name>;
  row: Rows[Name];
}

const HISTORY = 'history';

export function RecordTabs<Name extends ListName>({ list, address, linkWith, row }: Props<Name>): ReactNode {
  const { Overview, RecordActions } = list;
  const recordTabs = useAllowed(list.recordTabs ?? []);
  const [draft] = useDraft(recordDraftKey(list.collection, row.id));
  const mayEdit = useMay(EDITORS) && list.form;
  const tabs = [{ key: undefined, label: 'Overview' }, ...recordTabs, { key: HISTORY, label: 'History' }];
  const shown = tabs.find(({ key }) => key === address.show)?.key;
  const Tab = recordTabs.find(({ key }) => key === shown)?.Tab ?? Overview;
  const facts = (): ReactNode => (
    <Facts
      facts={[
        ...list.columns.map((column) => ({ label: column.title, value: column.cell(row) })),
        ...(list.moreFacts?.(row) ?? []),
      ]}
    />
  );
  const replaceHere = replacerOfHere();
  return (
    <div className={styles.form}>
      <div className={styles.tabs}>
        <LinkTabs
          label="Parts of the record"
          tabs={tabs.map(({ key, label }) => ({
            label,
            href: linkWith({ show: key }),
            current: key === shown,
          }))}
        />
      </div>
      <div key={shown} className={styles.scroller} tabIndex={0}>
        {shown === HISTORY ? (
          <HistoryTab filter={list.historyOf?.(row) ?? { record: row.id }} />
        ) : Tab ? (
          <Tab row={row} />
        ) : (
          facts()
        )}
      </div>
      <footer>
        <div className={styles.buttons}>
          <span>
            <DeleteButton list={list} ids={[row.id]} onDone={() => replaceHere(linkWith(CLOSED))} />
          </span>
          {RecordActions && <RecordActions row={row} />}
          {mayEdit && (
            <LinkButton type="primary" href={linkWith({ show: EDIT })}>
              {draft ? 'Go on editing' : 'Edit'}
            </LinkButton>
          )}
        </div>
      </footer>
    </div>
  );
}
