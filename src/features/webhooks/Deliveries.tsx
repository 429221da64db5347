import { Button } from 'antd';
import type { ReactNode } from 'react';
import { SECOND_MS, toEpochMs } from '@/domain/time';
import { type Delivery, isSuccess, type Webhook } from '@/domain/webhooks/webhook';
import { WEBHOOKS_API } from '@/protocol/webhooks';
import { useCall, useReply } from '@/store/endpoints';
import { Dialog } from '@/ui/request/Dialog';
import { Hint, Inline, Item, Items } from '@/ui/request/Layouts';
import { Loaded } from '@/ui/request/Loaded';
import { Outcome } from '@/ui/request/RequestForm';
import { useLatestFailure } from '@/ui/request/useLatestFailure';
import { Notice } from '@/ui/states/Notice';
import { Tag } from '@/ui/tags/Tag';
import { useCalendar } from '@/ui/time/calendar';
import { formatMoment } from '@/ui/time/formats';

const REFRESH = { refreshes: WEBHOOKS_API.deliveries };

function Result({ at, status }: Delivery): ReactNode {
  if (!at) return <Tag tone="info">Waiting</Tag>;
  return isSuccess(status) ? <Tag tone="good">Delivered</Tag> : <Tag tone="danger">Failed</Tag>;
}

export function Deliveries({
  webhook: { id },
  onClose,
}: {
  webhook: Webhook;
  onClose: () => void;
}): ReactNode {
  const log = useReply(WEBHOOKS_API.deliveries, { id }, { pollingInterval: 2 * SECOND_MS });
  const [test, testing] = useCall(WEBHOOKS_API.test, REFRESH);
  const [resend, resending] = useCall(WEBHOOKS_API.resend, REFRESH);
  const failed = useLatestFailure(testing, resending);
  const calendar = useCalendar();
  const moment = (at: string): string => at && formatMoment(toEpochMs(at), calendar);
  return (
    <Dialog title="Deliveries" onClose={onClose}>
      <Inline>
        <Button loading={testing.isLoading} onClick={() => void test({ id })}>
          Send a test
        </Button>
      </Inline>
      {failed && <Outcome request={failed} />}
      <Loaded query={log}>
        {({ deliveries, retryAt }) => (
          <>
            {retryAt && (
              <Notice tone="warning">
                The next attempt is at {moment(retryAt)}. Later events wait for it.
              </Notice>
            )}
            {deliveries.length === 0 && <Hint>It has not been called yet.</Hint>}
            <Items>
              {deliveries.map((delivery) => {
                const { seq, type, at, cause } = delivery;
                return (
                  <Item
                    key={delivery.id}
                    title={
                      <>
                        {type} <Result {...delivery} />
                      </>
                    }
                    note={[moment(at), seq && `event ${seq}`, cause].filter(Boolean).join(' · ')}
                  >
                    {seq > 0 && at && <Button onClick={() => void resend({ id, seq })}>Resend</Button>}
                  </Item>
                );
              })}
            </Items>
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
