import type { ReactNode } from 'react';
import type { Settings, SettingsChange } from '@/domain/system';
import { useAdminMutation, useAdminQuery } from '@/store/requests/portHooks';
import { TextField } from '@/ui/request/Fields';
import { Loaded } from '@/ui/request/Loaded';
import { RequestForm } from '@/ui/request/RequestForm';

interface Props<Name extends string> {
  /** Turns what was typed into the settings to change. */
  read: (values: Record<Name, string>) => SettingsChange;
  children: (settings: Settings) => ReactNode;
}

export function SettingsForm<Name extends string>({ read, children }: Props<Name>): ReactNode {
  const [save, request] = useAdminMutation('saveSettings');
  return (
    <Loaded query={useAdminQuery('settings')}>
      {(settings) => (
        <RequestForm<Name>
          request={request}
          action="Save"
          done="Saved."
          onSubmit={(values) => save(read(values))}
        >
          {children(settings)}
        </RequestForm>
      )}
    </Loaded>
  );
}

/** The server never gives a secret back, so an empty field has to mean "as it is". */
export const SecretField = (field: { name: string; label: string }): ReactNode => (
  <TextField
    {...field}
    type="password"
    autoComplete="new-password"
    hint="Leave it empty to keep the stored one."
  />
);

export const ifGiven = (secret: string): string | undefined => secret || undefined;
