import type { ReactNode } from 'react';
import type { ClientStanding } from '@/domain/links';
import type { CalendarDate } from '@/domain/time';
import { mailLink } from '@/ui/navigation/contactLinks';
import { useCalendar } from '@/ui/time/calendar';
import { formatDate } from '@/ui/time/formats';
import styles from './Letter.module.css';
import { Part } from './Parts';

function creditWords(left: number): string {
  if (left === 0) return 'You have had all your introductions.';
  return left === 1 ? 'You have 1 introduction left.' : `You have ${left} introductions left.`;
}

export function Standing({ standing }: { standing: ClientStanding }): ReactNode {
  const { introductionsLeft, termEnd, paused, hold } = standing;
  const { dateFormat } = useCalendar();
  const day = (date: CalendarDate): string =>
    formatDate(date, dateFormat.startsWith('M') ? 'MMMM D, YYYY' : 'D MMMM YYYY');
  const sentences = [
    introductionsLeft !== null && creditWords(introductionsLeft),
    termEnd && `The last day of your membership is ${day(termEnd)}.`,
    paused &&
      (hold
        ? `You are taking a pause until ${day(hold.endsOn)}.`
        : 'You are taking a pause. Tell us when you are ready again.'),
    !paused && hold && `A pause is arranged from ${day(hold.startsOn)} until ${day(hold.endsOn)}.`,
  ].filter(Boolean);
  return (
    sentences.length > 0 && (
      <Part title="Your membership">
        <p className={styles.prose}>{sentences.join(' ')}</p>
      </Part>
    )
  );
}

export function Signature({
  matchmaker,
  agency,
}: Pick<ClientStanding, 'matchmaker'> & { agency: string }): ReactNode {
  return (
    <footer className={styles.signature}>
      <span>With kind regards,</span>
      <bdi>{matchmaker?.name || agency}</bdi>
      {matchmaker && (
        <small>
          Your matchmaker
          {matchmaker.email && (
            <>
              , at <a href={mailLink(matchmaker.email)}>{matchmaker.email}</a>
            </>
          )}
        </small>
      )}
    </footer>
  );
}
