import { Button } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { OWNERS } from '@/domain/account';
import type { Message } from '@/domain/messages/message';
import { type Condition, is, isOneOf } from '@/domain/query';
import { actionOf } from '@/protocol/endpoint';
import { MESSAGES_API } from '@/protocol/sending';
import { MessageActions } from '@/records/messages/MessageActions';
import { useWrite } from '@/records/useWrite';
import { useMay, useWindow } from '@/store/hooks';
import { formatCount } from '@/ui/numbers';
import { PersonChip } from '@/ui/people/PersonChip';
import { AskFirst } from '@/ui/request/AskFirst';
import { Inline } from '@/ui/request/Layouts';
import { Notice } from '@/ui/states/Notice';
import { FIRST_ROWS, type Item } from './agenda';
import { AgendaLine } from './AgendaLine';
import { AgendaPanel } from './AgendaPanel';

const listOf = (key: string, title: string, ...where: Condition[]): Item<'messages'> => ({
  key,
  title,
  whenEmpty: 'All dealt with.',
  query: { collection: 'messages', where, sort: ['created'], perPage: FIRST_ROWS, counted: true },
});

const HELD = listOf('held', 'Messages held after a restore', is('status', 'held'));
const FAILED = listOf('failed', 'Messages that failed', is('status', 'failed'));
const DELAYED = listOf('delayed', 'Messages that are being tried again', is('status', 'waiting'), {
  field: 'attempts',
  op: '>',
  value: 0,
});

function MessageRow({ row }: { row: Message }): ReactNode {
  return (
    <AgendaLine
      who={<PersonChip id={row.profile} />}
      why={<bdi>{row.subject}</bdi>}
      actions={<MessageActions message={row} />}
      problem={row.cause}
    />
  );
}

function Release({ count }: { count: number }): ReactNode {
  const [write] = useWrite();
  const mayDecide = useMay(OWNERS);
  const messages = formatCount(count, 'message');
  const release = (send: boolean) => () =>
    write(actionOf(MESSAGES_API.release, { send }), {
      label: 'Decide on held messages',
      done: `${send ? 'Sending' : 'Cancelled'} ${messages}`,
    });
  return (
    <Inline>
      <Notice tone="warning">
        These waited when the backup was made, and may have been sent since. An owner decides.
      </Notice>
      {mayDecide && (
        <>
          <AskFirst
            question={`Send ${messages}?`}
            consequence="Some may arrive twice."
            action="Send"
            onConfirm={release(true)}
          >
            <Button>Send all</Button>
          </AskFirst>
          <AskFirst question={`Cancel ${messages}?`} action="Cancel them" onConfirm={release(false)}>
            <Button>Cancel all</Button>
          </AskFirst>
        </>
      )}
    </Inline>
  );
}

/** Nothing, while every message gets through. */
export function UnsentMessages(): ReactNode {
  const held = useWindow(HELD.query).total ?? 0;
  const failed = useWindow(FAILED.query).total ?? 0;
  const delayed = useWindow(DELAYED.query).total ?? 0;
  const webhooks = {
    collection: 'webhooks',
    where: [isOneOf('status', ['held', 'disabled'])],
    counted: true,
  } as const;
  const stopped = useWindow(useMay(OWNERS) ? webhooks : null).total ?? 0;
  return (
    <>
      {stopped > 0 && (
        <Notice tone="warning">
          {formatCount(stopped, 'webhook has', 'webhooks have')} stopped.{' '}
          <Link href="/webhooks">See why</Link>
        </Notice>
      )}
      {held > 0 && <Release count={held} />}
      {held > 0 && <AgendaPanel item={HELD} Row={MessageRow} />}
      {failed > 0 && <AgendaPanel item={FAILED} Row={MessageRow} />}
      {delayed > 0 && <AgendaPanel item={DELAYED} Row={MessageRow} />}
    </>
  );
}
