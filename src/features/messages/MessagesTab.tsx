import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import type { Id } from '@/domain/ids';
import type { Message, MessageStatus } from '@/domain/messages/message';
import { is } from '@/domain/query';
import { capitalise } from '@/domain/text';
import { toEpochMs } from '@/domain/time';
import { Lines, Section } from '@/records/drawer/Section';
import { MessageActions } from '@/records/messages/MessageActions';
import { Words } from '@/records/messages/Words';
import { useRows } from '@/store/hooks';
import { Tag } from '@/ui/tags/Tag';
import type { Tone } from '@/ui/theme/palette';
import { useCalendar } from '@/ui/time/calendar';
import { formatMoment } from '@/ui/time/formats';
import styles from './Messages.module.css';

const PAGE = 25;

const TONES: Record<MessageStatus, Tone> = {
  waiting: 'info',
  held: 'warning',
  sent: 'good',
  failed: 'danger',
  cancelled: 'neutral',
};

function MessageLine({ message }: { message: Message }): ReactNode {
  const { status, subject, text, cause, user, byHand, sentAt, dueAt, created } = message;
  const when = formatMoment(toEpochMs(status === 'waiting' ? dueAt : sentAt || created), useCalendar());
  const facts = [
    status === 'waiting' ? `Due ${when}` : when,
    user && 'to their matchmaker',
    byHand && 'by hand',
    cause,
  ];
  return (
    <>
      <details className={styles.message}>
        <summary>
          <bdi>{subject}</bdi> <Tag tone={TONES[status]}>{capitalise(status)}</Tag>
          <small>{facts.filter(Boolean).join(' · ')}</small>
        </summary>
        <Words subject="" text={text} />
      </details>
      <MessageActions message={message} />
    </>
  );
}

export function MessagesTab({ profile }: { profile: Id }): ReactNode {
  const [perPage, setPerPage] = useState(PAGE);
  const messages = useRows({
    collection: 'messages',
    where: [is('profile', profile)],
    sort: ['-created'],
    perPage,
  });
  return (
    <Section title="Messages">
      <Lines view={messages} whenEmpty="Nothing has been written to them.">
        {(message) => <MessageLine message={message} />}
      </Lines>
      {messages.rows?.length === perPage && (
        <Button onClick={() => setPerPage(perPage + PAGE)}>Show older</Button>
      )}
    </Section>
  );
}
