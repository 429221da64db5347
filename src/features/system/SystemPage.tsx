import { Button } from 'antd';
import { type ComponentType, type ReactNode, useEffect } from 'react';
import { useSearchParams } from 'wouter';
import { MINUTE_MS } from '@/domain/time';
import { useAppSelector } from '@/store/hooks';
import { useAdminMutation, useAdminQuery, selectIsAnyReadRefused } from '@/store/requests/portHooks';
import { Page } from '@/ui/layout/Page';
import { LinkTabs } from '@/ui/navigation/LinkTabs';
import { Hint } from '@/ui/request/Layouts';
import { Loaded } from '@/ui/request/Loaded';
import { Admins } from './Admins';
import { AdminSignIn } from './AdminSignIn';
import { Backups } from './Backups';
import { Collections } from './Collections';
import { Health } from './Health';
import { Mail } from './Mail';
import { Network } from './Network';
import { Providers } from './Providers';
import { RequestLog } from './RequestLog';
import { Storage } from './Storage';
import styles from './SystemPage.module.css';

const SECTIONS: Record<string, ComponentType> = {
  Health,
  Logs: RequestLog,
  Backups,
  Mail,
  Storage,
  Providers,
  Network,
  Collections,
  Admins,
};

function Sections({ email }: { email: string }): ReactNode {
  const [parameters] = useSearchParams();
  const [signOut] = useAdminMutation('signOut');
  const names = Object.keys(SECTIONS);
  const current = names.find((name) => name.toLowerCase() === parameters.get('section')) ?? 'Health';
  const Current = SECTIONS[current] ?? Health;
  const tabs = names.map((label) => ({
    label,
    href: `/system?section=${label.toLowerCase()}`,
    current: label === current,
  }));
  return (
    <Page
      title="System"
      description="The server behind the agency."
      actions={
        <>
          <Hint>{email}</Hint>
          <Button onClick={() => void signOut()}>Sign out as admin</Button>
        </>
      }
    >
      <div className={styles.sections}>
        <LinkTabs label="Sections" tabs={tabs} />
      </div>
      <Current />
    </Page>
  );
}

export default function SystemPage(): ReactNode {
  // Each poll renews the token, or finds that it has been taken away.
  const session = useAdminQuery('session', undefined, { pollingInterval: MINUTE_MS });
  const { refetch } = session;
  const isRefused = useAppSelector(selectIsAnyReadRefused);
  useEffect(() => void (isRefused && refetch()), [isRefused, refetch]);
  return (
    <Loaded query={session}>{(admin) => (admin ? <Sections email={admin.email} /> : <AdminSignIn />)}</Loaded>
  );
}
