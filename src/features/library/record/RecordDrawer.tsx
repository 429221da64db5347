import { Drawer } from 'antd';
import type { ReactNode } from 'react';
import { EDITORS } from '@/domain/account';
import type { Rows } from '@/domain/collections';
import type { Id } from '@/domain/ids';
import type { ListDefinition, ViewProps } from '@/features/library/definition';
import { byId, useMay, useRecord, useWindow } from '@/store/hooks';
import { useDraft } from '@/store/useDraft';
import { Facts } from '@/ui/layout/Facts';
import { useHeld } from '@/ui/live/useHeld';
import { LinkButton } from '@/ui/navigation/LinkButton';
import type { ListName } from '@/ui/navigation/links';
import { LinkTabs } from '@/ui/navigation/LinkTabs';
import { navigate } from '@/ui/navigation/navigate';
import { Empty, Failed, Loading } from '@/ui/states/States';
import { DeleteButton } from './DeleteButton';
import { HistoryTab } from './HistoryTab';
import styles from './Record.module.css';
import { RecordForm } from './RecordForm';
import { recordDraftKey } from './useRecordForm';

interface Props<Name extends ListName> extends ViewProps<Name> {
  list: ListDefinition<Name>;
}

const EDIT = 'edit';
const HISTORY = 'history';
const CLOSED = { open: undefined, creating: undefined };

const DRAWER_STYLES = { body: { display: 'flex', flexDirection: 'column', padding: 0 } } as const;

function RecordTabs<Name extends ListName>({
  list,
  address,
  linkWith,
  row,
}: Props<Name> & { row: Rows[Name] }): ReactNode {
  const { recordTabs = [], Overview, RecordActions } = list;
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
            <DeleteButton
              list={list}
              ids={[row.id]}
              onDone={() => navigate(linkWith(CLOSED), { replace: true })}
            />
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

export function RecordDrawer<Name extends ListName>(props: Props<Name>): ReactNode {
  const { list, linkWith } = props;
  const { collection } = list;
  const form = useMay(EDITORS) ? list.form : undefined;
  const isOpen =
    props.address.open !== undefined || (props.address.creating !== undefined && !!form?.creation);
  // What was shown stays while the drawer slides shut.
  const { address, row } = useHeld(
    { address: props.address, row: useRecord(collection, props.address.open) },
    !isOpen,
  );
  const { failure } = useWindow(byId(collection, props.address.open));
  const title = address.open ? row && list.nameOf(row) : form?.creation?.title;

  function content(): ReactNode {
    if (!address.open) {
      const onDone = (open?: Id): void => navigate(linkWith({ ...CLOSED, open }), { replace: true });
      return (
        form && (
          <RecordForm
            key={address.creating}
            collection={collection}
            form={form}
            seed={address.creating}
            onDone={onDone}
          />
        )
      );
    }
    if (row === undefined)
      return failure ? <Failed title="The record did not load" message={failure.message} /> : <Loading />;
    if (row === null && list.Gone) return <list.Gone id={address.open} />;
    if (row === null)
      return <Empty title="This record is not here">It may have been removed since the link was made.</Empty>;
    if (!form || address.show !== EDIT)
      return <RecordTabs key={row.id} {...props} address={address} row={row} />;
    const onDone = (): void => navigate(linkWith({ show: undefined }), { replace: true });
    const name = typeof title === 'string' ? title : undefined;
    return (
      <RecordForm key={row.id} collection={collection} form={form} row={row} name={name} onDone={onDone} />
    );
  }

  return (
    <Drawer
      open={isOpen}
      onClose={() => navigate(linkWith(CLOSED))}
      title={title ?? list.title}
      size={620}
      closable={{ placement: 'end' }}
      destroyOnHidden
      styles={DRAWER_STYLES}
    >
      {content()}
    </Drawer>
  );
}
