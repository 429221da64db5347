import UserOutlined from '@ant-design/icons/UserOutlined';
import { type ReactNode, useId } from 'react';
import { Link } from 'wouter';
import { SignOut } from '@/app/device/SignOut';
import { ThisDevice } from '@/app/device/ThisDevice';
import { capitalise } from '@/domain/text';
import { type AppState, appStateChanged } from '@/store/appState';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { selectAccount } from '@/store/selectors';
import { useFileUrl } from '@/store/useFileUrl';
import { pictureOf, StaffPicture } from '@/ui/people/StaffPicture';
import { loadTheme, themeNamed, THEMES } from '@/ui/theme/themes';
import styles from './AccountMenu.module.css';

/** Each swatch takes its colours from its own theme's stylesheet. */
export const loadSwatches = (): void => THEMES.forEach((theme) => void loadTheme(theme));

export function ThemeSwatches(): ReactNode {
  const dispatch = useAppDispatch();
  const { theme, darkTheme } = useAppSelector((state) => state.appState);
  const change = (preferences: Partial<AppState>): void => void dispatch(appStateChanged(preferences));
  return (
    <div className={styles.group}>
      <div className={styles.themes} role="group" aria-label="Theme">
        {THEMES.map(({ name, label, dark }) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === themeNamed(theme).name}
            onClick={() => change({ theme: name, darkTheme: dark })}
          >
            <span className={styles.swatch} data-theme={name} data-mode={dark ? 'dark' : 'light'} />
            {label}
          </button>
        ))}
      </div>
      <label className={styles.item}>
        Dark mode
        <input
          type="checkbox"
          role="switch"
          className={styles.toggle}
          checked={darkTheme}
          onChange={({ target }) => change({ darkTheme: target.checked })}
        />
      </label>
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
        <ThemeSwatches />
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
