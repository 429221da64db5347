import { App, Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { OWNERS } from '@/domain/account';
import type { Id } from '@/domain/ids';
import { PRIVACY_API } from '@/protocol/privacy';
import { useCall } from '@/store/endpoints';
import { useMay } from '@/store/hooks';
import { Confirm } from '@/ui/request/Confirm';

export function EraseButton({ profile, name }: { profile: Id; name: string }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  // Not through the outbox: the owner needs to hear that it is done, and a late one could not be called back.
  const [erase, request] = useCall(PRIVACY_API.erase, { refreshes: PRIVACY_API.pendingRewrite });
  const { message } = App.useApp();
  if (!useMay(OWNERS)) return null;

  // The profile leaves the screen, and this dialog with it, before the answer comes.
  async function confirm(): Promise<void> {
    const hide = message.loading('Erasing…', 0);
    const { data, error } = await erase({ id: profile });
    hide();
    setAsking(false);
    if (error) void message.error(error.message, 20);
    else if (data.rewrite.erasures > 0)
      void message.success('Erased. The server clears the last traces from its disk within the hour.', 10);
    else void message.success('Erased. Only older backups still hold them.');
  }
  return (
    <>
      <Button danger onClick={() => setAsking(true)}>
        Erase…
      </Button>
      {isAsking && (
        <Confirm
          title={`Erase ${name}?`}
          action="Erase for good"
          request={request}
          onConfirm={confirm}
          onClose={() => setAsking(false)}
        >
          This removes their profile, photos, notes, answers, matches, suggestions, contract and ledger, and
          all that the log says about them. Their partners’ balances stay as they are. What they paid stays in
          your sums, without their name, and what they still owe is waived. It cannot be undone, not even by
          restoring a backup.
        </Confirm>
      )}
    </>
  );
}
