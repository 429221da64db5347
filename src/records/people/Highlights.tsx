import type { ReactNode } from 'react';
import { isRunning } from '@/domain/customer';
import type { Id } from '@/domain/ids';
import type { Profile } from '@/domain/profile';
import { capitalise } from '@/domain/text';
import { MINUTE_MS, toInstant } from '@/domain/time';
import { useNow, useRows, useToday } from '@/store/hooks';
import { BookedTime } from '@/ui/desk/BookedTime';
import { termLeft } from '@/ui/desk/deadlines';
import { DateText, RelativeTime } from '@/ui/time/Times';
import styles from './Identity.module.css';
import { answersOf, feedbackFrom, matchesUnderWay, notesOn, useContract } from './queries';
import { NextDue, Owed } from './standing';

/** The twin of `_pool.lastContact`. "None yet" needs all three lists, which a device may lack offline. */
function useLastContact(person: Id): ReactNode {
  const lists = [
    useRows(notesOn(person)).rows?.flatMap(({ created, undated }) => (undated ? [] : created)),
    useRows(answersOf(person)).rows?.map(({ at }) => at),
    useRows(feedbackFrom(person)).rows?.map(({ created }) => created),
  ];
  const latest = lists
    .flatMap((times) => times ?? [])
    .sort()
    .at(-1);
  return latest ? <RelativeTime at={latest} /> : lists.every(Boolean) && 'None yet';
}

/** What a caller asks first. What does not apply to this person is left out. */
export function Highlights({ profile: { id: person, created } }: { profile: Profile }): ReactNode {
  const [contract, today, now] = [useContract(person), useToday(), toInstant(useNow(MINUTE_MS))];
  const dates = useRows(matchesUnderWay(person)).rows?.map(({ dateAt }) => dateAt);
  const nextDate = dates?.filter((at) => at > now).sort()[0];
  const highlights = {
    Owed: contract && contract.granted > 0 && <Owed row={contract} />,
    'Next introduction': contract?.nextDue && <NextDue row={contract} />,
    'On hold until': contract?.holdUntil && <DateText date={contract.holdUntil} />,
    Term: contract?.termEnd && isRunning(contract) && capitalise(termLeft(contract.termEnd, today)),
    'Next date': nextDate && <BookedTime at={nextDate} />,
    'Last contact': useLastContact(person),
    'Joined the pool': !contract?.granted && <RelativeTime at={created} />,
  };
  const known = Object.entries(highlights).filter(([, value]) => value);
  return (
    <dl className={styles.highlights}>
      {known.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
