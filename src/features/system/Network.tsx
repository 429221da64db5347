import type { ReactNode } from 'react';
import type { SettingsChange } from '@/domain/system';
import { useAdminQuery } from '@/store/requests/portHooks';
import { FieldRow, TextField, TickField } from '@/ui/request/Fields';
import { Item, Items, Section } from '@/ui/request/Layouts';
import { SettingsForm } from './SettingsForm';

/** The rules that a first start sets. Any other is shown by PocketBase's label alone. */
const LIMITED: Record<string, string> = {
  '*:auth': 'Signing in',
  '*:requestPasswordReset': 'Asking for a password link',
  '*:confirmPasswordReset': 'Using a password link',
  '*:requestVerification': 'Asking to verify an email',
  '*:confirmVerification': 'Using a verification link',
  '*:requestEmailChange': 'Asking to change an email',
  '*:confirmEmailChange': 'Confirming a new email',
  'POST /api/matchdeck/join': 'The join form',
  '/api/matchdeck/': 'Matchdeck’s routes',
  '/api/collections/': 'The records API',
};

const read = ({
  enabled,
  header,
  maxDays,
}: Record<'enabled' | 'header' | 'maxDays', string>): SettingsChange => ({
  rateLimits: { enabled: !!enabled },
  trustedProxy: { headers: header.split(/[\s,]+/).filter(Boolean) },
  logs: { maxDays: Number(maxDays) },
});

export function Network(): ReactNode {
  const address = useAdminQuery('health').data?.realIP ?? '…';
  const rules = useAdminQuery('settings').data?.rateLimits.rules;
  return (
    <>
      <Section
        title="Network"
        about={`Limits and the request log go by the caller’s address. Yours is seen as ${address}.`}
      >
        <SettingsForm read={read}>
          {({ rateLimits, trustedProxy, logs }) => (
            <>
              <TickField
                name="enabled"
                label="Limit sign-ins and public routes"
                ticked={rateLimits.enabled}
              />
              <FieldRow>
                <TextField
                  name="header"
                  label="Trusted proxy header"
                  placeholder="X-Forwarded-For"
                  hint="Only if every request comes through a proxy that sets it."
                  defaultValue={trustedProxy.headers.join(', ')}
                />
                <TextField
                  name="maxDays"
                  label="Days to keep the request log"
                  type="number"
                  min={0}
                  defaultValue={logs.maxDays}
                  required
                />
              </FieldRow>
            </>
          )}
        </SettingsForm>
      </Section>
      <Section
        title="Limits"
        about="For each address. Besides these, ten wrong passwords for one account pause it there for a minute."
      >
        <Items>
          {rules?.map(({ label, audience, maxRequests, duration }) => (
            <Item key={label + audience} title={LIMITED[label] ?? label} note={label in LIMITED && label}>
              {maxRequests} in {duration} s{audience === '@guest' && ', for guests'}
            </Item>
          ))}
        </Items>
      </Section>
    </>
  );
}
