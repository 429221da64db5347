import type { ReactNode } from 'react';
import { MESSAGES_API } from '@/protocol/sending';
import { GuestPage } from '@/records/guests/GuestPage';
import { useCall } from '@/store/endpoints';
import { Hint } from '@/ui/request/Layouts';
import { RequestForm } from '@/ui/request/RequestForm';

/** Opening it changes nothing, since mail scanners open every link. */
export default function UnsubscribePage(): ReactNode {
  const [unsubscribe, request] = useCall(MESSAGES_API.unsubscribe);
  return (
    <GuestPage title={request.isSuccess ? 'You are unsubscribed' : 'No more news from us?'}>
      <Hint>Messages about your own introductions and dates still reach you.</Hint>
      {!request.isSuccess && (
        <RequestForm
          large
          request={request}
          action="Unsubscribe"
          onSubmit={() => unsubscribe({ token: location.hash.slice(1) })}
        />
      )}
    </GuestPage>
  );
}
