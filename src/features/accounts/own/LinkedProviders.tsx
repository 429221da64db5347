import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useAccountsMutation, useAccountsQuery } from '@/store/requests/portHooks';
import { Hint, Item, Items, Section } from '@/ui/request/Layouts';
import { Loaded } from '@/ui/request/Loaded';
import { Outcome } from '@/ui/request/RequestForm';
import { useLatestFailure } from '@/ui/request/useLatestFailure';

export function LinkedProviders(): ReactNode {
  const offered = useAccountsQuery('signInMethods').data?.providers ?? [];
  const query = useAccountsQuery('linkedProviders');
  const [link, linking] = useAccountsMutation('signInWith');
  const [unlink, unlinking] = useAccountsMutation('unlinkProvider');
  const failed = useLatestFailure(linking, unlinking);

  function list(linked: string[]): ReactNode {
    // A provider that the admin has since removed can still be unlinked.
    const names = [...new Set([...offered.map(({ name }) => name), ...linked])];
    if (names.length === 0) return <Hint>The admin has set up no provider.</Hint>;
    return (
      <Items>
        {names.map((provider) => (
          <Item
            key={provider}
            title={offered.find(({ name }) => name === provider)?.displayName ?? provider}
            note={linked.includes(provider) ? 'Linked' : 'Not linked'}
          >
            {linked.includes(provider) ? (
              <Button onClick={() => void unlink(provider)}>Unlink</Button>
            ) : (
              <Button onClick={() => void link({ provider, returnTo: '/account' })}>Link</Button>
            )}
          </Item>
        ))}
      </Items>
    );
  }

  return (
    <Section title="Linked providers" about="Sign in with an account that you have elsewhere.">
      <Loaded query={query}>{list}</Loaded>
      {failed && <Outcome request={failed} />}
    </Section>
  );
}
