import type { ReactNode } from 'react';
import { useAccountsQuery } from '@/store/requests/portHooks';
import { Page } from '@/ui/layout/Page';
import { Loaded } from '@/ui/request/Loaded';
import { Appearance } from './Appearance';
import { Email, Password } from './Credentials';
import { Identity } from './Identity';
import { LinkedProviders } from './LinkedProviders';

export default function AccountPage(): ReactNode {
  const query = useAccountsQuery('ownAccount');
  return (
    <Page title="My account" description="Who you are to your colleagues, and how you sign in.">
      <Loaded query={query}>
        {(account) => (
          <>
            <Identity account={account} />
            <Email account={account} />
            <Password />
            <LinkedProviders />
          </>
        )}
      </Loaded>
      <Appearance />
    </Page>
  );
}
