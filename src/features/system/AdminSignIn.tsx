import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { useAccountsQuery, useAdminMutation } from '@/store/requests/portHooks';
import { Page } from '@/ui/layout/Page';
import { FieldRow, TextField } from '@/ui/request/Fields';
import { Section } from '@/ui/request/Layouts';
import { ForgottenPasswordForm } from '@/ui/request/PasswordRecovery';
import { RequestForm } from '@/ui/request/RequestForm';

export function AdminSignIn(): ReactNode {
  const [signIn, signingIn] = useAdminMutation('signIn');
  const [requestReset, requesting] = useAdminMutation('requestPasswordReset');
  const [forgotten, setForgotten] = useState(false);
  const sendsMail = useAccountsQuery('sendsMail', undefined, { skip: !forgotten }).data;
  return (
    <Page title="System" description="Backups, logs, settings and collections.">
      <Section
        title="Admin sign-in"
        about="An admin is an account of its own. This sign-in is never stored: it ends when you reload or close the tab."
      >
        <RequestForm<'identity' | 'password'>
          request={signingIn}
          action="Sign in as admin"
          aside={
            <Button type="text" aria-expanded={forgotten} onClick={() => setForgotten(!forgotten)}>
              Forgot the password?
            </Button>
          }
          onSubmit={(credentials) => signIn(credentials)}
        >
          <FieldRow>
            <TextField
              name="identity"
              label="Admin email"
              type="email"
              autoComplete="username"
              autoFocus
              required
            />
            <TextField
              name="password"
              label="Admin password"
              type="password"
              autoComplete="current-password"
              required
            />
          </FieldRow>
        </RequestForm>
      </Section>
      {forgotten && (
        <Section
          title="Forgotten password"
          about="With no mail server, run “matchdeck user EMAIL --admin --data FOLDER” on the server."
        >
          <ForgottenPasswordForm sendsMail={sendsMail} request={requesting} send={requestReset} />
        </Section>
      )}
    </Page>
  );
}
