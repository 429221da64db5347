import { Button } from 'antd';
import type { MouseEvent, ReactNode } from 'react';
import { Link } from 'wouter';
import { letterHtml } from '@/domain/messages/letter';
import type { Invitation, Message } from '@/domain/messages/message';
import { toEpochMs } from '@/domain/time';
import { MAILBOX_API } from '@/protocol/mailbox';
import { useBrand } from '@/records/messages/useBrand';
import { useReply } from '@/store/endpoints';
import { useDirectory } from '@/ui/people/directory';
import { PersonChip } from '@/ui/people/PersonChip';
import { Loaded } from '@/ui/request/Loaded';
import { useCalendar } from '@/ui/time/calendar';
import { formatMoment } from '@/ui/time/formats';
import styles from './Mailbox.module.css';

/** As a mail program would, so that the mailbox stays open beside the client's page. */
function followInNewTab(event: MouseEvent): void {
  const link = (event.target as Element).closest('a');
  if (link) link.target = '_blank';
}

function CalendarEntry({
  invitation: { method, title, startsAt, place },
}: {
  invitation: Invitation;
}): ReactNode {
  const when = formatMoment(toEpochMs(startsAt), useCalendar());
  return (
    <>
      <dt>Calendar</dt>
      <dd>{[method === 'CANCEL' && 'Cancelled', title, when, place].filter(Boolean).join(' · ')}</dd>
    </>
  );
}

export function OpenMail({ message }: { message: Message }): ReactNode {
  const opened = useReply(MAILBOX_API.open, { message: message.id });
  const brand = useBrand();
  const name = useDirectory().usePerson(message.profile)?.name;
  const link = opened.data?.links[0];
  return (
    <article className={styles.mail}>
      <header>
        <Link href="/mailbox" className={styles.back}>
          ← All mail
        </Link>
        <h2 dir="auto">{message.subject}</h2>
        {link && (
          <Button type="primary" href={link} target="_blank">
            Open the link as {name}
          </Button>
        )}
      </header>
      <Loaded query={opened}>
        {({ to, replyTo, text, links }) => (
          <>
            <dl>
              <dt>To</dt>
              <dd>
                <PersonChip id={message.profile} /> {to}
              </dd>
              <dt>From</dt>
              <dd>{[brand?.name, replyTo?.name].filter(Boolean).join(' · ')}</dd>
              {message.invitation && <CalendarEntry invitation={message.invitation} />}
            </dl>
            {brand && (
              <div
                className={styles.letter}
                onClick={followInNewTab}
                dangerouslySetInnerHTML={{ __html: letterHtml(text, brand, links) }}
              />
            )}
          </>
        )}
      </Loaded>
    </article>
  );
}
