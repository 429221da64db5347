import { Button } from 'antd';
import { type ReactNode, useEffect } from 'react';
import type { PageError } from '@/app/routing/route';
import { reloadOnce } from '@/device/reload';
import { SECOND_MS } from '@/domain/time';
import { useAppSelector, useMay } from '@/store/hooks';
import { LinkButton } from '@/ui/navigation/LinkButton';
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

/** Nobody is at a wall to press Reload. Without its server, a reload could end on the browser's own error page. */
function useReloadOnWall(isWanted: boolean): void {
  const onWall = useMay(['display']);
  const isConnected = useAppSelector(({ connection }) => connection.state === 'connected');
  useEffect(() => {
    if (!isWanted || !onWall || !isConnected) return undefined;
    const timer = setTimeout(reloadOnce, WALL_RELOADS_AFTER_MS);
    return () => clearTimeout(timer);
  }, [isWanted, onWall, isConnected]);
}

export function ErrorScreen({ error: { status, statusMessage } }: { error: PageError }): ReactNode {
  const view = { 403: ACCESS_DENIED, 404: NOT_FOUND }[status] ?? SERVER_ERROR;
  const isFault = view === SERVER_ERROR;
  useReloadOnWall(isFault);
  return (
    <div className={styles.screen} data-view={view.name} data-tone={view.tone}>
      <title>{statusMessage}</title>
      <span className={styles.status}>{status}</span>
      <h1>{isFault ? 'This page could not be shown' : statusMessage}</h1>
      <p>{view.advice}</p>
      <div className={styles.actions}>
        <LinkButton href="/" type={isFault ? 'default' : 'primary'}>
          Go to the start page
        </LinkButton>
        {isFault && (
          <Button type="primary" onClick={() => location.reload()}>
            Reload
          </Button>
        )}
      </div>
      {isFault && <small>{statusMessage}</small>}
    </div>
  );
}
