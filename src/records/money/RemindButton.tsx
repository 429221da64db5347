import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import type { Id } from '@/domain/ids';
import { PAYMENT_REMINDER } from '@/domain/money/instalments';
import { is, isOneOf } from '@/domain/query';
import { SendDialog } from '@/records/messages/SendDialog';
import { useRows } from '@/store/hooks';
import { RelativeTime } from '@/ui/time/Times';

export function RemindButton({ profile }: { profile: Id }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>Remind</Button>
      {isOpen && (
        <SendDialog
          title="Send a payment reminder"
          occasion={{ kind: PAYMENT_REMINDER, profile }}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

/** Nothing, unless they were reminded after `since`. */
export function LastReminder({ profile, since }: { profile: Id; since: string }): ReactNode {
  const { rows } = useRows({
    collection: 'messages',
    where: [is('profile', profile), is('kind', PAYMENT_REMINDER), isOneOf('status', ['waiting', 'sent'])],
    sort: ['-created'],
    perPage: 1,
  });
  const at = rows?.[0]?.created;
  return (
    at &&
    at > since && (
      <span>
        Reminded <RelativeTime at={at} />
      </span>
    )
  );
}
