import { Drawer } from 'antd';
import type { ReactNode } from 'react';
import { EDITORS } from '@/domain/account';
import type { Id } from '@/domain/ids';
import type { ListDefinition, ViewProps } from '@/records/definition';
import { CLOSED, EDIT } from '@/records/listAddress';
import { byId, useMay, useRecord, useWindow } from '@/store/hooks';
import { useHeld } from '@/ui/live/useHeld';
import type { ListName } from '@/ui/navigation/links';
import { navigate, replacerOfHere } from '@/ui/navigation/navigate';
import { Awaited } from '@/ui/states/Awaited';
import { NotHere } from './NotHere';
import { RecordForm } from '@/records/form/RecordForm';
import { RecordTabs } from './RecordTabs';

interface Props<Name extends ListName> extends ViewProps<Name> {
  list: ListDefinition<Name>;
}

const DRAWER_STYLES = { body: { display: 'flex', flexDirection: 'column', padding: 0 } } as const;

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
  const replaceHere = replacerOfHere();

  function content(): ReactNode {
    if (!address.open) {
      const onDone = (open?: Id): void => replaceHere(linkWith({ ...CLOSED, open }));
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
    if (row === undefined) return <Awaited what="The record" failure={failure} />;
    if (row === null && list.Gone) return <list.Gone id={address.open} />;
    if (row === null) return <NotHere />;
    if (!form || address.show !== EDIT)
      return <RecordTabs key={row.id} {...props} address={address} row={row} />;
    const onDone = (): void => replaceHere(linkWith({ show: undefined }));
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
