import { Button } from 'antd';
import type { ReactNode } from 'react';
import type { OwnAccount } from '@/domain/signIn';
import { useAccountsMutation, useAccountsQuery } from '@/store/requests/portHooks';
import { FieldRow, TextField } from '@/ui/request/Fields';
import { Hint, Inline, Section } from '@/ui/request/Layouts';
import { NewPasswordFields, type NewPasswordNames } from '@/ui/request/NewPasswordFields';
import { Outcome, RequestForm } from '@/ui/request/RequestForm';
import { Tag } from '@/ui/tags/Tag';

export function Email({ account: { email, verified } }: { account: OwnAccount }): ReactNode {
  const [verify, verifying] = useAccountsMutation('requestVerification');
  const [change, changing] = useAccountsMutation('requestEmailChange');
  const lacksMail = useAccountsQuery('sendsMail').data === false;
  return (
    <Section title="Email" about="A new address takes effect when you open the link that is mailed to it.">
      <Inline>
        {email}
        {verified ? <Tag tone="good">Verified</Tag> : <Tag tone="warning">Not verified</Tag>}
        {!verified && !lacksMail && (
          <Button loading={verifying.isLoading} onClick={() => void verify(email)}>
            Verify it
          </Button>
        )}
      </Inline>
      <Outcome request={verifying} done={!verified && `Open the link that is on its way to ${email}.`} />
      {lacksMail ? (
        <Hint>
          No mail server is set up, so this address cannot be verified or changed. An admin sets one up under
          System.
        </Hint>
      ) : (
        <RequestForm<'newEmail'>
          secondary
          request={changing}
          action="Change email"
          done="Open the link that is on its way to the new address."
          onSubmit={({ newEmail }) => change(newEmail)}
        >
          <TextField name="newEmail" label="New email" type="email" required />
        </RequestForm>
      )}
    </Section>
  );
}

export function Password(): ReactNode {
  const [change, request] = useAccountsMutation('changePassword');
  return (
    <Section
      title="Password"
      about="Changing it signs you out on your other devices. If the admin still shares the first owner’s password, both change."
    >
      <RequestForm<NewPasswordNames | 'oldPassword'>
        // Empties the fields once they have served.
        key={String(request.isSuccess)}
        secondary
        request={request}
        action="Change password"
        done="Your password is changed."
        onSubmit={(values) => change(values)}
      >
        <TextField
          name="oldPassword"
          label="Current password"
          type="password"
          autoComplete="current-password"
          required
        />
        <FieldRow>
          <NewPasswordFields />
        </FieldRow>
      </RequestForm>
    </Section>
  );
}
