import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import type { AppleKey, ProviderSettings, ProviderSetup } from '@/domain/system';
import { useAdminMutation, useAdminQuery } from '@/store/requests/portHooks';
import { Confirm } from '@/ui/request/Confirm';
import { Copyable } from '@/ui/request/Copyable';
import { Dialog } from '@/ui/request/Dialog';
import { ChoiceField, FieldRow, LongTextField, TextField } from '@/ui/request/Fields';
import { Hint, Inline, Item, Items, Section } from '@/ui/request/Layouts';
import { Loaded } from '@/ui/request/Loaded';
import { RequestForm } from '@/ui/request/RequestForm';
import { ifGiven, SecretField } from './SettingsForm';

const ENDPOINTS = {
  authURL: 'Authorisation URL',
  tokenURL: 'Token URL',
  userInfoURL: 'User info URL',
} as const;

interface EditorProps extends ProviderSetup {
  /** Undefined for a new one. */
  stored?: ProviderSettings;
  onClose: () => void;
}

function Editor({ known, configured, stored, onClose }: EditorProps): ReactNode {
  const [save, request] = useAdminMutation('saveProviders');
  const others = configured.filter((provider) => provider.name !== stored?.name);
  const choices = known.filter((provider) => !others.some((other) => other.name === provider.name));
  const [name, setName] = useState(stored?.name ?? choices[0]?.name ?? '');
  const isGeneric = name.startsWith('oidc');

  async function submit(values: Record<Exclude<keyof ProviderSettings, 'name'>, string>): Promise<void> {
    const { error } = await save([
      ...others,
      { ...stored, ...values, name, clientSecret: ifGiven(values.clientSecret) },
    ]);
    if (!error) onClose();
  }

  return (
    <Dialog title={stored ? 'Edit the provider' : 'Add a provider'} onClose={onClose}>
      <RequestForm request={request} action="Save" onSubmit={submit}>
        {!stored && (
          <ChoiceField
            name="name"
            label="Provider"
            options={choices.map((choice) => ({ value: choice.name, label: choice.displayName }))}
            value={name}
            onChange={setName}
          />
        )}
        <FieldRow>
          <TextField name="clientId" label="Client id" defaultValue={stored?.clientId} required />
          {stored ? (
            <SecretField name="clientSecret" label="Client secret" />
          ) : (
            <TextField
              name="clientSecret"
              label="Client secret"
              type="password"
              autoComplete="new-password"
              required
            />
          )}
        </FieldRow>
        <TextField
          name="displayName"
          label="Name on the button"
          defaultValue={stored?.displayName}
          required={isGeneric}
        />
        {Object.entries(ENDPOINTS).map(([field, label]) => (
          <TextField
            key={field}
            name={field}
            label={label}
            type="url"
            placeholder={isGeneric ? undefined : 'The provider’s own'}
            defaultValue={stored?.[field as keyof typeof ENDPOINTS]}
            required={isGeneric}
          />
        ))}
      </RequestForm>
    </Dialog>
  );
}

function ProviderList({ setup }: { setup: ProviderSetup }): ReactNode {
  const { known, configured, returnUrls } = setup;
  const [save, request] = useAdminMutation('saveProviders');
  const [editing, setEditing] = useState<{ stored?: ProviderSettings }>();
  const [removing, setRemoving] = useState<ProviderSettings>();
  const titleOf = ({ name, displayName }: ProviderSettings): string =>
    displayName || (known.find((provider) => provider.name === name)?.displayName ?? name);
  return (
    <>
      {configured.length === 0 && <Hint>Everyone signs in by password.</Hint>}
      <Items>
        {configured.map((provider) => (
          <Item key={provider.name} title={titleOf(provider)} note={provider.clientId}>
            <Button onClick={() => setEditing({ stored: provider })}>Edit</Button>
            <Button type="text" danger onClick={() => setRemoving(provider)}>
              Remove
            </Button>
          </Item>
        ))}
      </Items>
      <Inline>
        <Button type="primary" onClick={() => setEditing({})}>
          Add a provider
        </Button>
      </Inline>
      <Copyable label="Redirect URLs to register with it" text={returnUrls.join('\n')} />
      {editing && <Editor {...setup} {...editing} onClose={() => setEditing(undefined)} />}
      {removing && (
        <Confirm
          title={`Remove ${titleOf(removing)}?`}
          action="Remove"
          request={request}
          onClose={() => setRemoving(undefined)}
          onConfirm={() =>
            save(configured.filter(({ name }) => name !== removing.name)).then(
              ({ error }) => error ?? setRemoving(undefined),
            )
          }
        >
          Its secret is deleted. Whoever signs in only through it will need a sign-in link from an owner.
        </Confirm>
      )}
    </>
  );
}

export function Providers(): ReactNode {
  const [generate, generating] = useAdminMutation('appleClientSecret');
  return (
    <>
      <Section
        title="Sign-in providers"
        about="Whoever first signs in through one gets no role, and waits in the lobby for an owner."
      >
        <Loaded query={useAdminQuery('providers')}>{(setup) => <ProviderList setup={setup} />}</Loaded>
      </Section>
      <Section
        title="Apple client secret"
        about="Apple gives a key instead of a secret. A secret made from it lasts six months; the key is not kept."
      >
        <RequestForm<keyof AppleKey>
          secondary
          request={generating}
          action="Generate secret"
          onSubmit={(key) => generate(key)}
        >
          <FieldRow>
            <TextField name="clientId" label="Services id" required />
            <TextField name="teamId" label="Team id" required />
            <TextField name="keyId" label="Key id" required />
          </FieldRow>
          <LongTextField name="privateKey" label="Private key" hint="The text of the .p8 file." />
        </RequestForm>
        {generating.data && <Copyable label="Secret for Apple" text={generating.data} />}
      </Section>
    </>
  );
}
