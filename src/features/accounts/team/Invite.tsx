import { type ReactNode, useState } from 'react';
import type { UserRole } from '@/domain/account';
import { INVITATION_DAYS, type SignInLink } from '@/domain/team';
import { useAccountsMutation } from '@/store/requests/portHooks';
import { Copyable } from '@/ui/request/Copyable';
import { Dialog } from '@/ui/request/Dialog';
import { ChoiceField, FieldRow, TextField } from '@/ui/request/Fields';
import { Hint } from '@/ui/request/Layouts';
import { RequestForm } from '@/ui/request/RequestForm';
import { Notice } from '@/ui/states/Notice';
import { ROLE_CHOICES } from './roles';

export function LinkToPassOn({ link: { url, mail } }: { link: SignInLink }): ReactNode {
  return (
    <>
      {mail === 'sent' && <Notice tone="good">The link is on its way by mail.</Notice>}
      {mail === 'failed' && (
        <Notice tone="warning">The mail could not be sent, so pass the link on yourself.</Notice>
      )}
      <Hint>
        Whoever opens this link chooses the account’s password, so give it only to them. It works once, within{' '}
        {INVITATION_DAYS} days.
      </Hint>
      <Copyable label="One-time link" text={url} />
    </>
  );
}

export function Invite({ onClose }: { onClose: () => void }): ReactNode {
  const [invite, request] = useAccountsMutation('invite');
  const [role, setRole] = useState<UserRole>('matchmaker');
  return (
    <Dialog title="Invite a colleague" onClose={onClose}>
      {request.data ? (
        <LinkToPassOn link={request.data} />
      ) : (
        <RequestForm<'name' | 'email'>
          request={request}
          action="Create invitation"
          onSubmit={(values) => invite({ ...values, role })}
        >
          <FieldRow>
            <TextField name="name" label="Name" maxLength={100} autoFocus required />
            <TextField name="email" label="Email" type="email" required />
          </FieldRow>
          <ChoiceField
            name="role"
            label="Role"
            hint={ROLE_CHOICES.find(({ value }) => value === role)?.may}
            options={ROLE_CHOICES}
            value={role}
            onChange={setRole}
          />
        </RequestForm>
      )}
    </Dialog>
  );
}
