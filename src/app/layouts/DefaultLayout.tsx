import MenuOutlined from '@ant-design/icons/MenuOutlined';
import { Button } from 'antd';
import { type ReactNode, useEffect, useRef } from 'react';
import { useLocation } from 'wouter';
import { ShortcutSheet } from '@/app/shortcuts/ShortcutSheet';
import { WATCHERS } from '@/domain/account';
import { useMay } from '@/store/hooks';
import { AccountMenu } from './AccountMenu';
import { GuestBar } from './GuestBar';
import styles from './Layouts.module.css';
import { RaisedAlerts } from './RaisedAlerts';
import { ReplaySlot } from './ReplaySlot';
import { SearchButton } from './SearchButton';
import { Sidebar } from './Sidebar';
import { StatusBar } from './StatusBar';

export function DefaultLayout({ children }: { children: ReactNode }): ReactNode {
  const [path] = useLocation();
  const main = useRef<HTMLElement>(null);
  const drawer = useRef<HTMLDialogElement>(null);
  useEffect(() => void main.current?.scrollTo(0, 0), [path]);
  const seesAgency = useMay(WATCHERS);
  const menuButton = (
    <span className={styles.menuButton}>
      <Button
        type="text"
        aria-label="Open the menu"
        icon={<MenuOutlined />}
        onClick={() => drawer.current?.showModal()}
      />
    </span>
  );
  return (
    <div className={styles.withSidebar}>
      <button type="button" className={styles.skip} onClick={() => main.current?.focus()}>
        Skip to the page
      </button>
      <div className={styles.sidebar}>
        <Sidebar />
      </div>
      {/* Any click closes it: on a link, or on the backdrop. */}
      <dialog
        ref={drawer}
        className={styles.drawer}
        aria-label="Menu"
        onClick={() => drawer.current?.close()}
      >
        <Sidebar />
      </dialog>
      <div className={styles.column}>
        {seesAgency ? (
          <StatusBar
            start={menuButton}
            end={
              <>
                <SearchButton />
                <AccountMenu />
              </>
            }
          />
        ) : (
          <GuestBar start={menuButton} />
        )}
        <main ref={main} className={styles.main} tabIndex={-1}>
          {path === '/' && <RaisedAlerts />}
          {children}
        </main>
        <ReplaySlot />
      </div>
      <ShortcutSheet />
    </div>
  );
}
