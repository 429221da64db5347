import { Button } from 'antd';
import type { ReactNode } from 'react';
import { OWNERS } from '@/domain/account';
import { MINUTE_MS, toEpochMs } from '@/domain/time';
import { PRIVACY_API } from '@/protocol/privacy';
import { useCall, useReply } from '@/store/endpoints';
import { useMay } from '@/store/hooks';
import { formatCount } from '@/ui/numbers';
import { AskFirst } from '@/ui/request/AskFirst';
import { Inline } from '@/ui/request/Layouts';
import { Notice } from '@/ui/states/Notice';
import { useCalendar } from '@/ui/time/calendar';
import { formatMoment } from '@/ui/time/formats';

/** For an owner, while an erasure waits for the database file to be rewritten. */
export function RewriteNotice(): ReactNode {
  const skip = !useMay(OWNERS);
  const calendar = useCalendar();
  const { data } = useReply(PRIVACY_API.pendingRewrite, undefined, { skip, pollingInterval: MINUTE_MS });
  const [rewrite, request] = useCall(PRIVACY_API.rewrite, { refreshes: PRIVACY_API.pendingRewrite });
  if (!data?.erasures) return null;
  const failure = data.failure || request.error?.message;
  return (
    <Inline>
      <Notice tone={failure ? 'danger' : 'warning'}>
        The server’s disk still holds traces of {formatCount(data.erasures, 'erased profile')}.{' '}
        {failure
          ? `Clearing them failed, and will be tried again: ${failure}`
          : `They will be cleared at a quiet moment, by ${formatMoment(toEpochMs(data.dueBy), calendar)}.`}
      </Notice>
      <AskFirst
        question="Clear them now?"
        consequence="Colleagues’ changes wait until it is done, which can take a minute."
        action="Clear them"
        onConfirm={() => void rewrite()}
      >
        <Button loading={request.isLoading}>Clear now</Button>
      </AskFirst>
    </Inline>
  );
}
