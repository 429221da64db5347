import { Button } from 'antd';
import type { ReactNode } from 'react';
import type { OwnAccount } from '@/domain/signIn';
import { useAccountsMutation } from '@/store/requests/portHooks';
import { useFileUrl } from '@/store/useFileUrl';
import { pictureOf, StaffPicture } from '@/ui/people/StaffPicture';
import { FieldRow, TextField } from '@/ui/request/Fields';
import { FileButton } from '@/ui/request/FileButton';
import { Inline, Section } from '@/ui/request/Layouts';
import { Outcome, RequestForm } from '@/ui/request/RequestForm';

function Picture({ account }: { account: OwnAccount }): ReactNode {
  const [change, request] = useAccountsMutation('changeOwnAccount');
  return (
    <>
      <Inline>
        <StaffPicture
          id={account.id}
          name={account.name || account.email}
          url={useFileUrl(pictureOf(account))}
        />
        <FileButton
          label="Choose a picture"
          accept="image/jpeg,image/png,image/webp"
          loading={request.isLoading}
          onFile={(avatar) => change({ avatar })}
        />
        {account.avatar && (
          <Button type="text" onClick={() => void change({ avatar: null })}>
            Remove picture
          </Button>
        )}
      </Inline>
      <Outcome request={request} />
    </>
  );
}

export function Identity({ account }: { account: OwnAccount }): ReactNode {
  const [change, request] = useAccountsMutation('changeOwnAccount');
  return (
    <Section title="Name and picture" about={`Your role is ${account.role}. Only an owner can change it.`}>
      <Picture account={account} />
      <RequestForm<'name' | 'username'>
        request={request}
        action="Save"
        done="Saved."
        onSubmit={(values) => change(values)}
      >
        <FieldRow>
          <TextField name="name" label="Name" defaultValue={account.name} maxLength={100} required />
          <TextField
            name="username"
            label="Username"
            defaultValue={account.username}
            maxLength={60}
            autoCapitalize="none"
            hint="A shorter way to sign in: letters, digits and . _ -"
          />
        </FieldRow>
      </RequestForm>
    </Section>
  );
}
