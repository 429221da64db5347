import { QRCodeSVG } from '@rc-component/qrcode';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { type Attendee, HOLDS_A_PLACE, YES_MEANS } from '@/domain/evenings/evening';
import { scorecardAddress } from '@/protocol/evenings';
import { Printout } from '@/ui/layout/Printout';
import { formatCount } from '@/ui/numbers';
import { Dialog } from '@/ui/request/Dialog';
import { Inline } from '@/ui/request/Layouts';
import { Notice } from '@/ui/states/Notice';
import styles from './Printouts.module.css';
import type { Night } from './useNight';

const LEAST_LINES = 12;

interface Props {
  night: Night;
  kind: 'badges' | 'cards';
  onDone: () => void;
}

/** The code is on the card and never on the badge, where anyone could scan it. */
export function Printouts({
  night: { evening, attendees, overview, secrets },
  kind,
  onDone,
}: Props): ReactNode {
  const names = new Map(overview?.guests.map(({ profile, cardName }) => [profile, cardName]));
  const guests = attendees
    .filter(({ status }) => HOLDS_A_PLACE.includes(status))
    .sort((a, b) => a.number - b.number);
  const lines = Array.from(
    { length: evening.rounds || Math.max(LEAST_LINES, Math.ceil(guests.length / 2)) },
    (_, line) => line + 1,
  );
  const heading = ({ number, profile }: Attendee): ReactNode => (
    <>
      <strong>{number}</strong>
      <bdi>{names.get(profile)}</bdi>
    </>
  );
  const card = (guest: Attendee): ReactNode => (
    <section key={guest.id} className={styles.card}>
      <header>
        {heading(guest)}
        <QRCodeSVG size={96} value={scorecardAddress(location.origin, secrets[guest.id] ?? '')} />
      </header>
      <p>
        <bdi>{evening.name}</bdi>. Scan the code to answer on your phone, or mark this card and hand it in.
        Keep it to yourself. {YES_MEANS}
      </p>
      <table>
        <thead>
          <tr>
            {['Round', 'Number', 'Name', 'Yes', 'No'].map((title) => (
              <th key={title}>{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map((line) => (
            <tr key={line}>
              <td>{line}</td>
              <td />
              <td />
              <td />
              <td />
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
  const isKnown = guests.every(({ id, profile }) => secrets[id] && names.has(profile));
  const isReady = isKnown && guests.length > 0;
  return (
    <Dialog title={kind === 'badges' ? 'Print badges' : 'Print paper cards'} onClose={onDone}>
      <p>
        One for each of the {formatCount(guests.length, 'guest')} with a place.{' '}
        {kind === 'badges'
          ? 'A badge has a number and a card name.'
          : 'A card has the code that opens the guest’s own scorecard.'}
      </p>
      {!isKnown && <Notice tone="warning">Waiting for the server.</Notice>}
      <Inline>
        <Button type="primary" disabled={!isReady} onClick={() => print()}>
          Print
        </Button>
      </Inline>
      {isReady && (
        <Printout>
          <div className={styles.sheet}>
            {guests.map((guest) =>
              kind === 'cards' ? (
                card(guest)
              ) : (
                <section key={guest.id} className={styles.badge}>
                  {heading(guest)}
                </section>
              ),
            )}
          </div>
        </Printout>
      )}
    </Dialog>
  );
}
