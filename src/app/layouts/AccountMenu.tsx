import { Switch } from 'antd';
import { type ReactNode, useId } from 'react';
import { SignOut } from '@/app/device/SignOut';
import { ThisDevice } from '@/app/device/ThisDevice';
import { capitalise } from '@/domain/text';
import { type AppState, appStateChanged } from '@/store/appState';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { selectAccount } from '@/store/selectors';
import { Avatar } from '@/ui/people/Avatar';
import { loadTheme, themeNamed, THEMES } from '@/ui/theme/themes';
import styles from './AccountMenu.module.css';

function Appearance(): ReactNode {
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
        <Switch size="small" checked={darkTheme} onChange={(dark) => change({ darkTheme: dark })} />
      </label>
    </div>
  );
}

export function AccountMenu(): ReactNode {
  const account = useAppSelector(selectAccount);
  const menuId = useId();
  if (!account) return null;
  const name = account.name || account.email;
  // Each swatch takes its colours from its own theme's stylesheet.
  const loadSwatches = (): void => THEMES.forEach((theme) => void loadTheme(theme));
  return (
    <>
      <button
        type="button"
        className={styles.opener}
        aria-label="Account"
        popoverTarget={menuId}
        onClick={loadSwatches}
      >
        <Avatar id={account.id} name={name} size="medium" staff />
      </button>
      <div id={menuId} className={styles.menu} popover="auto">
        <div className={styles.account}>
          <Avatar id={account.id} name={name} size="large" staff />
          <p>
            <strong>{name}</strong>
            <span>
              {[capitalise(account.role), account.name && account.email].filter(Boolean).join(' · ')}
            </span>
          </p>
        </div>
        <Appearance />
        <ThisDevice />
        <div className={styles.group}>
          <SignOut />
        </div>
      </div>
    </>
  );
}
