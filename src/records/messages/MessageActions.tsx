import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { EDITORS, OWNERS } from '@/domain/account';
import type { Message } from '@/domain/messages/message';
import { textToRead } from '@/domain/messages/template';
import { actionOf } from '@/protocol/endpoint';
import { MESSAGES_API } from '@/protocol/sending';
import { useWrite } from '@/records/useWrite';
import { useCall, useReply } from '@/store/endpoints';
import { useMay } from '@/store/hooks';
import { Dialog } from '@/ui/request/Dialog';
import { Loaded } from '@/ui/request/Loaded';
import { RequestForm } from '@/ui/request/RequestForm';
import { ByHand } from './ByHand';
import { Words } from './Words';

function PassOn({ message: { id, profile }, onClose }: { message: Message; onClose: () => void }): ReactNode {
  const words = useReply(MESSAGES_API.byHand, { id });
  const [record, recording] = useCall(MESSAGES_API.byHand);
  const [isTaken, setTaken] = useState(false);
  return (
    <Dialog title="Pass it on by hand" onClose={onClose}>
      <Loaded query={words}>
        {({ subject, text, phone, unstored }) => (
          <ByHand
            profile={profile}
            text={textToRead(text, unstored)}
            phone={phone}
            onTaken={() => setTaken(true)}
          >
            <Words subject={subject} text={textToRead(text, unstored)} />
          </ByHand>
        )}
      </Loaded>
      {isTaken && (
        <RequestForm
          request={recording}
          action="I have passed it on"
          onSubmit={async () => (await record({ id, passedOn: true })).error || onClose()}
        />
      )}
    </Dialog>
  );
}

/** What staff can do about a message that has not left. */
export function MessageActions({ message }: { message: Message }): ReactNode {
  const { id, status, kind, user } = message;
  const [write, { isLoading }] = useWrite();
  const [isPassingOn, setPassingOn] = useState(false);
  const mayDecide = useMay(status === 'held' ? OWNERS : EDITORS);
  if (!mayDecide || status === 'sent' || status === 'cancelled') return null;
  const decide = (how: 'retry' | 'cancel', label: string, done: string) => () =>
    void write(actionOf(MESSAGES_API[how], { ids: [id] }), { label, done });
  return (
    <div>
      {status !== 'waiting' && (
        <Button disabled={isLoading} onClick={decide('retry', 'Send a message', 'The message is on its way')}>
          {status === 'held' ? 'Send' : 'Try again'}
        </Button>
      )}
      {status === 'failed' && kind !== 'mailing' && !user && (
        <Button onClick={() => setPassingOn(true)}>By hand</Button>
      )}
      <Button
        type="text"
        disabled={isLoading}
        onClick={decide('cancel', 'Cancel a message', 'It will not be sent')}
      >
        Cancel
      </Button>
      {isPassingOn && <PassOn message={message} onClose={() => setPassingOn(false)} />}
    </div>
  );
}
