import { type ReactNode, useEffect } from 'react';
import { Link } from 'wouter';
import type { PageError } from '@/app/routing/route';
import { forgetCopies } from '@/device/copyStorage';
import { reloadOnce } from '@/device/reload';
import { SECOND_MS } from '@/domain/time';
import { useAppSelector, useMay } from '@/store/hooks';
import buttons from '@/ui/form/PlainButton.module.css';
import styles from './ErrorScreen.module.css';

const ACCESS_DENIED = {
  name: 'access-denied',
  tone: 'warning',
  advice: 'Your role does not include this page. An owner of the agency can change that.',
};
const NOT_FOUND = {
  name: 'not-found',
  tone: 'accent',
  advice: 'The link may be incomplete, or what it led to has moved.',
};
const SERVER_ERROR = {
  name: 'server-error',
  tone: 'danger',
  advice: 'Something went wrong on our side. Reloading the page usually mends it.',
};

const WALL_RELOADS_AFTER_MS = 30 * SECOND_MS;

const reload = (): void => location.reload();

/** The fault may be in a reply that the offline copy holds, which would come back at every start. */
const afresh = (restart: () => void): void => void forgetCopies().then(restart, restart);

/** Nobody is at a wall to press Reload. Without its server, a reload could end on the browser's own error page. */
function useReloadOnWall(isWanted: boolean): void {
  const onWall = useMay(['display']);
  useEffect(() => {
    if (!isWanted || !onWall) return undefined;
    const timer = setTimeout(() => afresh(reloadOnce), WALL_RELOADS_AFTER_MS);
    return () => clearTimeout(timer);
  }, [isWanted, onWall]);
}

export function ErrorScreen({ error: { status, statusMessage } }: { error: PageError }): ReactNode {
  const view = { 403: ACCESS_DENIED, 404: NOT_FOUND }[status] ?? SERVER_ERROR;
  const isFault = view === SERVER_ERROR;
  const isConnected = useAppSelector(({ connection }) => connection.state === 'connected');
  useReloadOnWall(isFault && isConnected);
  return (
    <div className={styles.screen} data-view={view.name} data-tone={view.tone}>
      <title>{statusMessage}</title>
      <span className={styles.status}>{status}</span>
      <h1>{isFault ? 'This page could not be shown' : statusMessage}</h1>
      <p>{view.advice}</p>
      <div className={styles.actions}>
        <Link href="/" className={buttons.button} data-primary={!isFault || undefined}>
          Go to the start page
        </Link>
        {isFault && (
          <button
            type="button"
            className={buttons.button}
            data-primary
            onClick={isConnected ? () => afresh(reload) : reload}
          >
            Reload
          </button>
        )}
      </div>
      {isFault && <small>{statusMessage}</small>}
    </div>
  );
}
