import DeleteOutlined from '@ant-design/icons/DeleteOutlined';
import { Button, Input } from 'antd';
import type { ReactNode, SubmitEvent } from 'react';
import { Link } from 'wouter';
import { EDITORS } from '@/domain/account';
import { newId } from '@/domain/ids';
import { is } from '@/domain/query';
import type { SavedView } from '@/domain/savedView';
import type { ListAddress, ListDefinition } from '@/records/definition';
import { linkTo } from '@/records/listAddress';
import { useWrite } from '@/records/useWrite';
import { useMay, useRows } from '@/store/hooks';
import { useDraft } from '@/store/useDraft';
import { listLink, type ListName } from '@/ui/navigation/links';
import styles from './FilterBar.module.css';
import { useColumns } from './useColumns';

interface Props<Name extends ListName> {
  list: ListDefinition<Name>;
  address: ListAddress;
  onOpen: () => void;
  onDone: () => void;
}

export function SavedViews<Name extends ListName>({ list, address, onOpen, onDone }: Props<Name>): ReactNode {
  const collection = 'savedViews';
  const { rows } = useRows({
    collection,
    where: [is('list', list.collection)],
    sort: ['name'],
    perPage: 200,
  });
  const { chosen, choose } = useColumns(list);
  const [name = '', setName] = useDraft<string>(`savedViews/${list.collection}`);
  const [submit, { isLoading }] = useWrite();
  const mayEdit = useMay(EDITORS);
  const [, parameters = ''] = linkTo(list, { ...address, page: 1, open: undefined }).split('?');

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const values = { list: list.collection, name, parameters, columns: chosen };
    const words = { label: `Save the view ${name}`, done: 'View saved' };
    if (!(await submit({ kind: 'create', collection, record: newId(), values }, words))) return;
    setName(undefined);
    onDone();
  }

  const remove = ({ id: record, list, name, parameters, columns }: SavedView): void =>
    void submit(
      { kind: 'delete', collection, record },
      {
        label: `Delete the view ${name}`,
        done: 'View deleted',
        undo: { kind: 'create', collection, record, values: { list, name, parameters, columns } },
      },
    );

  return (
    <div className={styles.menu}>
      {rows?.length === 0 && <p>A view keeps the filters, the sort and the columns, for everyone.</p>}
      <ul className={styles.views}>
        {rows?.map((view) => (
          <li key={view.id}>
            <Link
              href={listLink(list.collection, Object.fromEntries(new URLSearchParams(view.parameters)))}
              aria-current={view.parameters === parameters}
              onClick={() => {
                choose(view.columns);
                onOpen();
                onDone();
              }}
            >
              {view.name}
            </Link>
            {mayEdit && (
              <Button
                type="text"
                aria-label={`Delete ${view.name}`}
                icon={<DeleteOutlined />}
                onClick={() => remove(view)}
              />
            )}
          </li>
        ))}
      </ul>
      {mayEdit && (
        <form onSubmit={(event) => void save(event)}>
          <Input
            aria-label="Name of the view"
            placeholder="Name this view"
            maxLength={60}
            value={name}
            onChange={({ target }) => setName(target.value || undefined)}
          />
          <Button htmlType="submit" disabled={isLoading || !name.trim()}>
            Save view
          </Button>
        </form>
      )}
    </div>
  );
}
