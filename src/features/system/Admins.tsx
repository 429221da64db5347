import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import type { AdminAccount } from '@/domain/system';
import { useAdminMutation, useAdminQuery } from '@/store/requests/portHooks';
import { Confirm } from '@/ui/request/Confirm';
import { Dialog } from '@/ui/request/Dialog';
import { FieldRow, TextField } from '@/ui/request/Fields';
import { Inline, Item, Items, Section } from '@/ui/request/Layouts';
import { Loaded } from '@/ui/request/Loaded';
import { NewPasswordFields, type NewPasswordNames } from '@/ui/request/NewPasswordFields';
import { RequestForm } from '@/ui/request/RequestForm';
import { RelativeTime } from '@/ui/time/Times';

function Editor({ admin, onClose }: { admin?: AdminAccount; onClose: () => void }): ReactNode {
  const [save, request] = useAdminMutation('saveAdmin');
  return (
    <Dialog title={admin ? 'Edit the admin' : 'Add an admin'} onClose={onClose}>
      <RequestForm<NewPasswordNames | 'email'>
        request={request}
        action="Save"
        onSubmit={(values) => save({ ...values, id: admin?.id }).then(({ error }) => error ?? onClose())}
      >
        <TextField name="email" label="Email" type="email" defaultValue={admin?.email} required />
        <FieldRow>
          <NewPasswordFields optional={!!admin} />
        </FieldRow>
      </RequestForm>
    </Dialog>
  );
}

function Row({ admin, isOnly }: { admin: AdminAccount; isOnly: boolean }): ReactNode {
  const [remove, request] = useAdminMutation('deleteAdmin');
  const [step, setStep] = useState<'edit' | 'delete'>();
  const close = (): void => setStep(undefined);
  return (
    <Item
      title={admin.email}
      note={
        <>
          Added <RelativeTime at={admin.created} />
        </>
      }
    >
      <Button onClick={() => setStep('edit')}>Edit</Button>
      {!isOnly && (
        <Button type="text" danger onClick={() => setStep('delete')}>
          Delete
        </Button>
      )}
      {step === 'edit' && <Editor admin={admin} onClose={close} />}
      {step === 'delete' && (
        <Confirm
          title={`Delete ${admin.email}?`}
          action="Delete"
          request={request}
          onConfirm={() => remove(admin.id)}
          onClose={close}
        >
          This admin is signed out and deleted. A staff account with the same address stays.
        </Confirm>
      )}
    </Item>
  );
}

export function Admins(): ReactNode {
  const [adding, setAdding] = useState(false);
  return (
    <Section
      title="Admins"
      about="An admin can read and change everything on this server. The last one cannot be deleted."
    >
      <Loaded query={useAdminQuery('admins')}>
        {(admins) => (
          <Items>
            {admins.map((admin) => (
              <Row key={admin.id} admin={admin} isOnly={admins.length === 1} />
            ))}
          </Items>
        )}
      </Loaded>
      <Inline>
        <Button type="primary" onClick={() => setAdding(true)}>
          Add an admin
        </Button>
      </Inline>
      {adding && <Editor onClose={() => setAdding(false)} />}
    </Section>
  );
}
