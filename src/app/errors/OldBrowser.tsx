import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { deskBrowsers } from '@/device/browser';
import { useAppSelector } from '@/store/hooks';
import { selectAccount } from '@/store/selectors';
import buttons from '@/ui/form/PlainButton.module.css';
import styles from './ErrorScreen.module.css';

/** In place of any page but a wall's, in a browser that is new enough only for those. */
export function OldBrowser(): ReactNode {
  const isGuest = useAppSelector(selectAccount) === null;
  // A client who opens her link on an old phone has no use for a wall.
  const offersWall = isGuest && location.pathname === '/login';
  return (
    <div className={styles.screen} data-view="old-browser">
      <h1>This browser is too old for this page</h1>
      <p>Update it, or open the page in {deskBrowsers()}.</p>
      {offersWall && (
        <div className={styles.actions}>
          <Link href="/lobby" className={buttons.button} data-primary>
            Put the cockpit on this screen
          </Link>
        </div>
      )}
    </div>
  );
}
