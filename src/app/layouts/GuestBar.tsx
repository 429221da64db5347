import BgColorsOutlined from '@ant-design/icons/BgColorsOutlined';
import { type ReactNode, useId } from 'react';
import { useAppSelector } from '@/store/hooks';
import { selectAccount } from '@/store/selectors';
import { Wordmark } from '@/ui/brand/Brand';
import { LinkButton } from '@/ui/navigation/LinkButton';
import { loadSwatches } from '@/ui/theme/ThemePicker';
import { ThemeChoice } from './AccountMenu';
import menuStyles from './AccountMenu.module.css';
import styles from './StatusBar.module.css';

/** For whoever may see no agency. Nothing is live for them, so there is no connection to report. */
export function GuestBar({ start }: { start: ReactNode }): ReactNode {
  const account = useAppSelector(selectAccount);
  const menuId = useId();
  return (
    <header className={styles.bar}>
      {start}
      <span className={styles.wordmark}>
        <Wordmark />
      </span>
      <span className={styles.connection}>
        <button
          type="button"
          className={menuStyles.opener}
          aria-label="Appearance"
          popoverTarget={menuId}
          onClick={loadSwatches}
        >
          <BgColorsOutlined aria-hidden />
        </button>
      </span>
      <div id={menuId} className={menuStyles.menu} popover="auto">
        <ThemeChoice />
      </div>
      <LinkButton href={account ? '/lobby' : '/login'}>{account ? 'To the lobby' : 'Sign in'}</LinkButton>
    </header>
  );
}
