import { type ReactNode, useState } from 'react';
import type { MessageDraft, Occasion } from '@/domain/messages/message';
import { actionOf } from '@/protocol/endpoint';
import { MESSAGES_API } from '@/protocol/sending';
import { useWrite } from '@/records/useWrite';
import { useReply } from '@/store/endpoints';
import { Dialog } from '@/ui/request/Dialog';
import { MessageComposer } from './MessageComposer';
import { Button } from 'antd';
import { Inline } from '@/ui/request/Layouts';

interface Props {
  title: string;
  occasion: Occasion;
  onClose: () => void;
}

/** Sends a message of a kind that staff may send whenever they like. */
export function SendDialog({ title, occasion, onClose }: Props): ReactNode {
  const [draft, setDraft] = useState<MessageDraft>({});
  const [write, { isLoading }] = useWrite();
  const { data: preview, isLoading: isUnknown } = useReply(MESSAGES_API.preview, occasion);
  const isByHand = draft.delivery === 'hand';
  async function send(): Promise<void> {
    const done = isByHand ? 'Noted on their timeline' : 'The message is on its way';
    if (await write(actionOf(MESSAGES_API.send, { ...occasion, draft }), { label: title, done })) onClose();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <MessageComposer required occasion={occasion} draft={draft} onChange={setDraft} />
      {!isUnknown && (isByHand || !(preview?.noMail || preview?.barred)) && (
        <Inline>
          <Button type="primary" loading={isLoading} onClick={() => void send()}>
            {isByHand ? 'I have passed it on' : 'Send'}
          </Button>
        </Inline>
      )}
    </Dialog>
  );
}
