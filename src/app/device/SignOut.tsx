import LogoutOutlined from '@ant-design/icons/LogoutOutlined';
import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import styles from '@/app/layouts/AccountMenu.module.css';
import { listOf } from '@/domain/text';
import { useAppSelector } from '@/store/hooks';
import { useSignOutMutation } from '@/store/requests/session';
import { formatCount } from '@/ui/numbers';
import { Notice } from '@/ui/states/Notice';

const counted = (count: number, noun: string): string[] => (count ? [formatCount(count, noun)] : []);

/** Signing out clears the device, so it first says what exists only here. */
export function SignOut(): ReactNode {
  const [signOut] = useSignOutMutation();
  const [asked, setAsked] = useState(false);
  const atStake = useAppSelector(({ outbox, drafts }) =>
    listOf(
      [
        ...counted(outbox.entries.length, 'unsent change'),
        ...counted(Object.keys(drafts).length, 'unsaved form'),
      ],
      'and',
    ),
  );
  if (asked && atStake) {
    return (
      <div className={styles.warning}>
        <Notice tone="danger">Signing out deletes {atStake} from this device, for good.</Notice>
        <Button type="primary" autoFocus onClick={() => setAsked(false)}>
          Stay signed in
        </Button>
        <Button danger onClick={() => void signOut()}>
          Delete and sign out
        </Button>
      </div>
    );
  }
  return (
    <button type="button" className={styles.item} onClick={() => (atStake ? setAsked(true) : void signOut())}>
      Sign out
      <LogoutOutlined aria-hidden />
    </button>
  );
}
