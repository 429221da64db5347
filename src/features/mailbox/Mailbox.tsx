import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { Link, useSearchParams } from 'wouter';
import { FIRST_ANSWERS, WAITING_YESES } from '@/domain/desk/agenda';
import { type Addressee, addresseeOn, awaitedSide } from '@/domain/introductions/pitch';
import type { Message } from '@/domain/messages/message';
import { is } from '@/domain/query';
import { useRecord, useRows } from '@/store/hooks';
import { Page } from '@/ui/layout/Page';
import { Panel } from '@/ui/layout/Panel';
import { Avatar } from '@/ui/people/Avatar';
import { useDirectory } from '@/ui/people/directory';
import { Awaited } from '@/ui/states/Awaited';
import { Empty, Loading } from '@/ui/states/States';
import { Tag } from '@/ui/tags/Tag';
import { RelativeTime } from '@/ui/time/Times';
import styles from './Mailbox.module.css';
import { OpenMail } from './OpenMail';

const PAGE = 50;

const TO_CLIENTS = [is('status', 'sent'), is('byHand', false), is('user', '')];

const pairOf = ({ profile, about }: Addressee): string => `${profile} ${about}`;

/** The pitches that a visitor can still answer, by `pairOf`. */
function useAwaitedAnswers(): Set<string> {
  const latest = { collection: 'suggestions', sort: ['-waitingSince'], perPage: PAGE } as const;
  const first = useRows({ ...latest, where: FIRST_ANSWERS }).rows ?? [];
  const second = useRows({ ...latest, where: WAITING_YESES }).rows ?? [];
  return new Set(
    [...first, ...second].flatMap((row) => {
      const side = awaitedSide(row);
      return side ? pairOf(addresseeOn(side, row)) : [];
    }),
  );
}

interface LineProps {
  message: Message;
  isOpen: boolean;
  awaitsAnswer: boolean;
}

function MailLine({ message, isOpen, awaitsAnswer }: LineProps): ReactNode {
  const { name, photo } = useDirectory().usePerson(message.profile) ?? {};
  return (
    <li>
      <Link href={`/mailbox?open=${message.id}`} className={styles.line} aria-current={isOpen || undefined}>
        <Avatar id={message.profile} name={name} photo={photo} size="medium" />
        <bdi className={styles.name}>{name}</bdi>
        <RelativeTime at={message.sentAt} />
        <bdi className={styles.subject}>{message.subject}</bdi>
        {awaitsAnswer && <Tag tone="accent">To answer</Tag>}
      </Link>
    </li>
  );
}

function Reading({ id }: { id: string }): ReactNode {
  const message = useRecord('messages', id);
  if (message) return <OpenMail message={message} />;
  return message === null ? <Empty title="This mail no longer exists" /> : <Loading rows={3} />;
}

/** What the demo's clients have received, all in one place. */
export function Mailbox(): ReactNode {
  const open = useSearchParams()[0].get('open');
  const awaited = useAwaitedAnswers();
  const [perPage, setPerPage] = useState(PAGE);
  const { rows, failure } = useRows({
    collection: 'messages',
    where: TO_CLIENTS,
    sort: ['-sentAt'],
    perPage,
  });
  return (
    <Page
      fill
      title="Clients’ mailbox"
      description="No mail leaves the demo. It arrives here, where you can read it and answer as the client."
    >
      <Panel fill flush>
        <div className={styles.panes} data-reading={open ? true : undefined}>
          <div className={styles.list}>
            {!rows && <Awaited what="The mail" failure={failure} />}
            {rows?.length === 0 && <Empty title="No mail yet">Pitch someone to a customer.</Empty>}
            <ul aria-label="Mail">
              {rows?.map((row) => (
                <MailLine
                  key={row.id}
                  message={row}
                  isOpen={row.id === open}
                  awaitsAnswer={row.kind === 'pitch' && awaited.has(pairOf(row))}
                />
              ))}
            </ul>
            {rows?.length === perPage && (
              <Button onClick={() => setPerPage(perPage + PAGE)}>Show older</Button>
            )}
          </div>
          <div className={styles.reading}>
            {open ? (
              <Reading key={open} id={open} />
            ) : (
              <Empty title="Open a mail to be its reader">
                Or pitch someone from a <Link href="/library/customers">customer’s</Link> workbench, and see
                the mail arrive. For a day, the simulation leaves everyone whom you deal with to you.
              </Empty>
            )}
          </div>
        </div>
      </Panel>
    </Page>
  );
}
