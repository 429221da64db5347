import { type ReactNode, useState } from 'react';
import { EDITORS } from '@/domain/account';
import type { Id } from '@/domain/ids';
import type { Profile } from '@/domain/profile';
import { is, isOneOf } from '@/domain/query';
import { OPEN_SUGGESTION_STATUSES } from '@/domain/suggestion';
import { AnswerButtons } from '@/records/people/AnswerButtons';
import { useMay, useRows } from '@/store/hooks';
import { Field } from '@/ui/form/Field';
import { LinkButton } from '@/ui/navigation/LinkButton';
import { listLink } from '@/ui/navigation/links';
import { PersonChip } from '@/ui/people/PersonChip';
import { PersonPicker } from '@/ui/people/PersonPicker';
import { StatusTag } from '@/ui/tags/Tag';
import { RelativeTime } from '@/ui/time/Times';
import styles from '@/records/people/Profile.module.css';

const SHOWN = 10;

/** For a call: the people whom this person has been proposed with, each one tap from a yes or a no. */
function ToAnswer({ swiper }: { swiper: Id }): ReactNode {
  const { rows } = useRows({
    collection: 'suggestions',
    where: [
      { anyOf: [is('profile', swiper), is('candidate', swiper)] },
      isOneOf('status', OPEN_SUGGESTION_STATUSES),
    ],
    sort: ['-at'],
    perPage: SHOWN,
  });
  const [picked, setPicked] = useState<Id[]>([]);
  const proposed = (rows ?? []).map(({ profile, candidate }) => (profile === swiper ? candidate : profile));
  return (
    <>
      <h3>Record their answer about</h3>
      <ul className={styles.lines} aria-label="To answer">
        {[...new Set([...proposed, ...picked])].map((target) => (
          <li key={target}>
            <PersonChip id={target} />
            <AnswerButtons swiper={swiper} target={target} />
          </li>
        ))}
      </ul>
      <Field label={proposed.length > 0 ? 'Someone else' : 'Anyone in the pool'}>
        {(wiring) => (
          <PersonPicker
            {...wiring}
            value=""
            accepts={({ id }) => id !== swiper}
            onChange={(id) => id && setPicked([...picked, id])}
          />
        )}
      </Field>
    </>
  );
}

export function AnswersTab({ row: { id } }: { row: Profile }): ReactNode {
  const { rows } = useRows({
    collection: 'swipes',
    where: [is('swiper', id)],
    sort: ['-at'],
    perPage: SHOWN,
  });
  return (
    <div className={styles.overview}>
      {useMay(EDITORS) && <ToAnswer swiper={id} />}
      <h3>Latest answers</h3>
      {rows?.length === 0 && <small>None yet.</small>}
      <ul className={styles.lines} aria-label="Latest answers">
        {rows?.map((swipe) => (
          <li key={swipe.id}>
            <PersonChip id={swipe.target} />
            <small>
              <RelativeTime at={swipe.at} />
            </small>
            <StatusTag status={swipe.decision} />
          </li>
        ))}
      </ul>
      <p className={styles.tags}>
        <LinkButton href={listLink('swipes', { swiper: id })}>All their answers</LinkButton>
        <LinkButton href={listLink('swipes', { target: id })}>Answers about them</LinkButton>
      </p>
    </div>
  );
}
