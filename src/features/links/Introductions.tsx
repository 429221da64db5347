import MailOutlined from '@ant-design/icons/MailOutlined';
import PhoneOutlined from '@ant-design/icons/PhoneOutlined';
import type { ReactNode } from 'react';
import type { Introduction } from '@/domain/links';
import { toEpochMs } from '@/domain/time';
import { shownName } from '@/ui/cards/PersonCard';
import { callLink, mailLink } from '@/ui/navigation/contactLinks';
import { useCalendar } from '@/ui/time/calendar';
import { dayInWords, formatInZone } from '@/ui/time/formats';
import styles from './Letter.module.css';
import { Part } from './Parts';

function Appointment({ firstName, at, place }: { firstName: string; at: string; place: string }): ReactNode {
  const calendar = useCalendar();
  const { timeZone, dateFormat } = calendar;
  const when = `${dayInWords(calendar)} [at] ${dateFormat.startsWith('M') ? 'h:mm a' : 'HH:mm'}`;
  const clockIn = (zone?: string): string => new Date(toEpochMs(at)).toLocaleString('en', { timeZone: zone });
  const isAbroad = clockIn(timeZone) !== clockIn();
  return (
    <li className={styles.date}>
      <time dateTime={at}>{formatInZone(toEpochMs(at), timeZone, when)}</time>
      {isAbroad && <small>{timeZone.replace(/.*\//, '').replaceAll('_', ' ')} time</small>}
      {firstName && (
        <span>
          With <bdi>{firstName}</bdi>
        </span>
      )}
      {place && <bdi>{place}</bdi>}
    </li>
  );
}

function Contact({ email, phone, ...person }: Introduction): ReactNode {
  return (
    <li className={styles.contact}>
      <bdi>{shownName(person)}</bdi>
      {phone && (
        <a href={callLink(phone)}>
          <PhoneOutlined aria-hidden /> {phone}
        </a>
      )}
      {email && (
        <a href={mailLink(email)}>
          <MailOutlined aria-hidden /> {email}
        </a>
      )}
      {!phone && !email && <small>Your matchmaker can put you in touch.</small>}
    </li>
  );
}

export function NextDates({ introductions }: { introductions: Introduction[] }): ReactNode {
  const dates = introductions
    .flatMap(({ match, firstName, date }) => (date ? [{ match, firstName, ...date }] : []))
    .sort((a, b) => a.at.localeCompare(b.at));
  if (dates.length === 0) return null;
  return (
    <Part title={dates.length > 1 ? 'Your next dates' : 'Your next date'}>
      <ul>
        {dates.map(({ match, ...date }) => (
          <Appointment key={match} {...date} />
        ))}
      </ul>
    </Part>
  );
}

export function Contacts({ introductions }: { introductions: Introduction[] }): ReactNode {
  if (introductions.length === 0) return null;
  return (
    <Part title="Introduced to you">
      <ul>
        {introductions.map((one) => (
          <Contact key={one.match} {...one} />
        ))}
      </ul>
    </Part>
  );
}
