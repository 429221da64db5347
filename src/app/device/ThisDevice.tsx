import DownloadOutlined from '@ant-design/icons/DownloadOutlined';
import type { ReactNode } from 'react';
import styles from '@/app/layouts/AccountMenu.module.css';
import { install, isInstalled } from '@/device/installPrompt';
import { deviceChanged, type ShellState } from '@/store/device';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { useCalendar } from '@/ui/time/calendar';
import { formatMoment } from '@/ui/time/formats';

const STATES: Record<ShellState, string> = {
  installing: 'Getting ready to work offline…',
  interrupted: 'Not ready to work offline: the download was interrupted. It is being tried again.',
  'offline-ready': 'Ready to work offline.',
  'need-refresh': 'A new version loads as soon as your work is stored.',
  unavailable: 'This browser does not let Matchdeck start offline.',
};

const NEEDS_HTTPS =
  'Matchdeck cannot be installed or started offline from this address: browsers allow that only over HTTPS.';

/** Whether the app works offline here, and the way to install it. */
export function ThisDevice(): ReactNode {
  const dispatch = useAppDispatch();
  const { shell, installable, builtAt } = useAppSelector((state) => state.device);
  const calendar = useCalendar();
  // Only Safari on iPad and iPhone has this property, and it never offers to install.
  const viaShareMenu = isSecureContext && 'standalone' in navigator && !isInstalled();
  const accept = (): void => void install().finally(() => dispatch(deviceChanged({ installable: false })));
  return (
    <div className={styles.group}>
      {installable && (
        <button type="button" className={styles.item} onClick={accept}>
          Install the app
          <DownloadOutlined aria-hidden />
        </button>
      )}
      <p className={styles.note} data-testid="shell-state" data-state={shell}>
        {isSecureContext ? STATES[shell] : NEEDS_HTTPS}
        {viaShareMenu && ' To install it, choose Share, then Add to Home Screen.'}
        {builtAt && ` Version of ${formatMoment(builtAt, calendar)}.`}
      </p>
    </div>
  );
}
