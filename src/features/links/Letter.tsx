import { type ReactNode, useMemo, useState } from 'react';
import type { ClientPage } from '@/domain/links';
import { Notice } from '@/ui/states/Notice';
import { CalendarContext } from '@/ui/time/calendar';
import { AnswersForm } from './AnswersForm';
import { CardQuestion } from './CardQuestion';
import { DateQuestion } from './DateQuestion';
import { Contacts, NextDates } from './Introductions';
import styles from './Letter.module.css';
import type { PageProps } from './Parts';
import { PauseForm } from './PauseForm';
import { PhotosForm } from './PhotosForm';
import { Signature, Standing } from './Standing';
import { Withdrawal } from './Withdrawal';

function allQuiet({ introductions }: ClientPage): string {
  if (introductions.some(({ date }) => date)) return 'It is all arranged. We hope that you enjoy it.';
  return introductions.length > 0
    ? 'Nothing is waiting for your answer. Here is how to reach the people we have introduced to you.'
    : 'Nothing is waiting for your answer. When we have someone new in mind, you will find them here.';
}

/** One at a time: dates first, while they are fresh in the mind. */
function Question({ secret, page }: PageProps): ReactNode {
  const [thanks, setThanks] = useState('');
  const [[date], [card]] = [page.dates, page.cards];
  return (
    <>
      {thanks && <Notice tone="good">{thanks}</Notice>}
      {date ? (
        <DateQuestion key={date.match} secret={secret} date={date} onSent={setThanks} />
      ) : card ? (
        <CardQuestion
          key={card.id}
          secret={secret}
          card={card}
          more={page.cards.length - 1}
          onSent={setThanks}
        />
      ) : (
        <p className={styles.prose}>{allQuiet(page)}</p>
      )}
    </>
  );
}

export function Letter({ onLeft, ...props }: PageProps & { onLeft: () => void }): ReactNode {
  const { timeZone, dateFormat, introductions, standing, agency } = props.page;
  // A guest's device knows nothing of the agency, and a date is at the time of its venue.
  const calendar = useMemo(() => ({ timeZone, dateFormat, clockOffsetMs: 0 }), [timeZone, dateFormat]);
  return (
    <CalendarContext value={calendar}>
      {/* First, since a card fills a phone's screen and would hide it. */}
      <NextDates introductions={introductions} />
      <Question {...props} />
      <Contacts introductions={introductions} />
      <Standing standing={standing} />
      <Signature matchmaker={standing.matchmaker} agency={agency} />
      <div className={styles.folds}>
        <AnswersForm {...props} />
        <PhotosForm {...props} />
        <PauseForm {...props} />
        <Withdrawal {...props} onLeft={onLeft} />
      </div>
    </CalendarContext>
  );
}
