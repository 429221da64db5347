import type { ReactNode } from 'react';
import { isLoopback, type SettingsChange } from '@/domain/system';
import { useAdminMutation } from '@/store/requests/portHooks';
import { FieldRow, TextField, TickField } from '@/ui/request/Fields';
import { Section } from '@/ui/request/Layouts';
import { RequestForm } from '@/ui/request/RequestForm';
import { ifGiven, SecretField, SettingsForm } from './SettingsForm';

type Name =
  'appURL' | 'senderName' | 'senderAddress' | 'enabled' | 'host' | 'port' | 'username' | 'password' | 'tls';

const read = ({ appURL, senderName, senderAddress, ...smtp }: Record<Name, string>): SettingsChange => ({
  meta: { appURL: appURL.replace(/\/+$/, ''), senderName, senderAddress },
  smtp: {
    ...smtp,
    enabled: !!smtp.enabled,
    port: Number(smtp.port),
    tls: !!smtp.tls,
    password: ifGiven(smtp.password),
  },
});

export function Mail(): ReactNode {
  const [test, testing] = useAdminMutation('testEmail');
  return (
    <>
      <Section
        title="Mail server"
        about="For messages to clients, and for your team’s invitations and password resets."
      >
        <SettingsForm read={read}>
          {({ meta, smtp }) => (
            <>
              <TickField name="enabled" label="Send mail by SMTP" ticked={smtp.enabled} />
              <FieldRow>
                <TextField name="host" label="Host" defaultValue={smtp.host} />
                <TextField
                  name="port"
                  label="Port"
                  type="number"
                  min={1}
                  max={65_535}
                  defaultValue={smtp.port}
                  required
                />
              </FieldRow>
              <FieldRow>
                <TextField name="username" label="Username" defaultValue={smtp.username} />
                <SecretField name="password" label="Password" />
              </FieldRow>
              <TickField
                name="tls"
                label="Connect by TLS, as on port 465, instead of STARTTLS"
                ticked={smtp.tls}
              />
              <FieldRow>
                <TextField name="senderName" label="Sender name" defaultValue={meta.senderName} required />
                <TextField
                  name="senderAddress"
                  label="Sender address"
                  type="email"
                  defaultValue={meta.senderAddress}
                  required
                />
              </FieldRow>
              <TextField
                name="appURL"
                label="Address of the app"
                type="url"
                hint="Links in mail lead here."
                // Behind a proxy the server knows only its own port; this browser knows the real address.
                defaultValue={isLoopback(meta.appURL) ? location.origin : meta.appURL}
                required
              />
            </>
          )}
        </SettingsForm>
      </Section>
      <Section title="Test" about="Sends a sample verification mail with the saved settings.">
        <RequestForm<'email'>
          secondary
          request={testing}
          action="Send test mail"
          done="The mail server took it."
          onSubmit={({ email }) => test(email)}
        >
          <TextField name="email" label="Send to" type="email" required />
        </RequestForm>
      </Section>
    </>
  );
}
