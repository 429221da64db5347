import { QRCodeSVG } from '@rc-component/qrcode';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { formatPairingCode } from '@/domain/display';
import { MINUTE_MS, SECOND_MS } from '@/domain/time';
import { usePairingQuery } from '@/store/requests/displays';
import { BrandImage, Wordmark } from '@/ui/brand/Brand';
import { formatCount } from '@/ui/numbers';
import styles from './PairingScreen.module.css';

const ASK_EVERY_MS = 2 * SECOND_MS;

function Offer({ code, remainingMs }: { code: string; remainingMs: number }): ReactNode {
  return (
    <>
      {/* Cameras need dark on light, whatever the theme. */}
      <QRCodeSVG
        className={styles.qr}
        level="M"
        value={`${location.origin}/displays?code=${code}`}
        aria-label="QR code that opens the approval page"
      />
      <div>
        <p className={styles.code} data-testid="pairing-code">
          {formatPairingCode(code)}
        </p>
        <p>A new code follows in {formatCount(Math.ceil(remainingMs / MINUTE_MS), 'minute')}.</p>
      </div>
    </>
  );
}

/** Asking again and again is also how the screen learns that it has been approved. */
export function PairingScreen(): ReactNode {
  const { data: offer, error } = usePairingQuery(undefined, { pollingInterval: ASK_EVERY_MS });
  const trouble =
    error && ('status' in error && error.status === 429 ? error.message : 'The server is out of reach.');
  return (
    <div className={styles.screen}>
      <header>
        <Wordmark />
        <Link href="/login">Sign in</Link>
      </header>
      <div className={styles.content}>
        <BrandImage />
        <div className={styles.steps}>
          <h1>Put the cockpit on this screen</h1>
          <p>
            An owner scans the QR code, or enters the code at <strong>{location.host}/displays</strong>
          </p>
          <div className={styles.offer}>
            {offer && !trouble ? (
              <Offer {...offer} />
            ) : (
              <p role="status">{trouble ? `${trouble} Trying again…` : 'Getting a code…'}</p>
            )}
          </div>
        </div>
      </div>
    </div>
  );
}
