import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'wouter';
import { EDITORS, OWNERS } from '@/domain/account';
import { SUGGESTIONS_API } from '@/protocol/suggestions';
import { useReply } from '@/store/endpoints';
import { useMay } from '@/store/hooks';
import { formatNumber } from '@/ui/numbers';
import { CustomerPicker } from './CustomerPicker';
import { FillQueues } from './FillQueues';
import { PoolCheck } from './PoolCheck';
import { RecordConsent } from './RecordConsent';

const DIALOGS = { FillQueues, PoolCheck, RecordConsent };

export function SuggestionsHeader(): ReactNode {
  const [isEditor, isOwner] = [useMay(EDITORS), useMay(OWNERS)];
  const asksForConsent = useSearchParams()[0].get('record') === 'consent' && isOwner;
  const [open, setOpen] = useState<keyof typeof DIALOGS | undefined>(
    asksForConsent ? 'RecordConsent' : undefined,
  );
  const undecided = useReply(SUGGESTIONS_API.undecided, { tag: '' }, { skip: !isOwner });
  const Dialog = open && DIALOGS[open];
  const close = (): void => {
    if (open === 'RecordConsent') void undecided.refetch();
    setOpen(undefined);
  };
  return (
    <>
      {!!undecided.data?.profiles && (
        <Button onClick={() => setOpen('RecordConsent')}>
          {formatNumber(undecided.data.profiles)} without consent
        </Button>
      )}
      <Button onClick={() => setOpen('PoolCheck')}>Pool check</Button>
      {isEditor && <Button onClick={() => setOpen('FillQueues')}>Fill the queues</Button>}
      <CustomerPicker label="Find candidates for a customer" hint="Find candidates for…" />
      {Dialog && <Dialog onClose={close} />}
    </>
  );
}
