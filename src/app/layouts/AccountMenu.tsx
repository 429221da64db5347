import UserOutlined from '@ant-design/icons/UserOutlined';
import { type ReactNode, useId } from 'react';
import { Link } from 'wouter';
import { SignOut } from '@/app/device/SignOut';
import { ThisDevice } from '@/app/device/ThisDevice';
import { capitalise } from '@/domain/text';
import { appStateChanged } from '@/store/appState';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { selectAccount } from '@/store/selectors';
import { useFileUrl } from '@/store/useFileUrl';
import { pictureOf, StaffPicture } from '@/ui/people/StaffPicture';
import { loadSwatches, ThemePicker } from '@/ui/theme/ThemePicker';
import styles from './AccountMenu.module.css';

export function ThemeChoice(): ReactNode {
  const dispatch = useAppDispatch();
  const look = useAppSelector((state) => state.appState);
  return (
    <div className={styles.look}>
      <ThemePicker look={look} onChange={(chosen) => dispatch(appStateChanged(chosen))} />
    </div>
  );
}

export function AccountMenu(): ReactNode {
  const account = useAppSelector(selectAccount);
  const menuId = useId();
  const picture = useFileUrl(account && pictureOf(account));
  if (!account) return null;
  const name = account.name || account.email;
  return (
    <>
      <button
        type="button"
        className={styles.opener}
        aria-label="Account"
        popoverTarget={menuId}
        onClick={loadSwatches}
      >
        <StaffPicture id={account.id} name={name} url={picture} size="medium" />
      </button>
      <div id={menuId} className={styles.menu} popover="auto">
        <div className={styles.account}>
          <StaffPicture id={account.id} name={name} url={picture} />
          <p>
            <strong>{name}</strong>
            <span>
              {[capitalise(account.role), account.name && account.email].filter(Boolean).join(' · ')}
            </span>
          </p>
        </div>
        <ThemeChoice />
        <ThisDevice />
        <div className={styles.group}>
          <Link
            href="/account"
            className={styles.item}
            onClick={() => document.getElementById(menuId)?.hidePopover()}
          >
            My account
            <UserOutlined aria-hidden />
          </Link>
          <SignOut />
        </div>
      </div>
    </>
  );
}
