import type { ReactNode } from 'react';
import { useAppSelector } from '@/store/hooks';
import styles from './Masthead.module.css';

/** A tap anywhere does it, so the button needs no handler of its own. */
export function TapInvitation(): ReactNode {
  const needsTap = useAppSelector((state) => state.device.needsTap);
  return (
    needsTap && (
      <button type="button" className={styles.invitation}>
        Tap to keep the screen on
      </button>
    )
  );
}
