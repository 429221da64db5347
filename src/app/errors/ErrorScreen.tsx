import { Button } from 'antd';
import type { ReactNode } from 'react';
import type { PageError } from '@/app/routing/route';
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

export function ErrorScreen({ error: { status, statusMessage } }: { error: PageError }): ReactNode {
  const view = { 403: ACCESS_DENIED, 404: NOT_FOUND }[status] ?? SERVER_ERROR;
  return (
    <div className={styles.screen} data-view={view.name} data-tone={view.tone}>
      <title>{statusMessage}</title>
      <span className={styles.status}>{status}</span>
      <h1>{statusMessage}</h1>
      <p>{view.advice}</p>
      <div className={styles.actions}>
        <LinkButton href="/" type={view === SERVER_ERROR ? 'default' : 'primary'}>
          Go to the start page
        </LinkButton>
        {view === SERVER_ERROR && (
          <Button type="primary" onClick={() => location.reload()}>
            Reload
          </Button>
        )}
      </div>
    </div>
  );
}
