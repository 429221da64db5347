import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import type { Consent } from '@/domain/profile';
import { LINKS_API } from '@/protocol/links';
import { useCall } from '@/store/endpoints';
import { Confirm } from '@/ui/request/Confirm';
import { Hint } from '@/ui/request/Layouts';
import { Outcome } from '@/ui/request/RequestForm';
import { Fold, type PageProps } from './Parts';

type Purpose = Consent['purpose'];

const WORDS: Record<Purpose, { action: string; effect: string }> = {
  marketing: {
    action: 'Stop news and invitations',
    effect: 'We will write to you only about your own introductions.',
  },
  sharing: {
    action: 'Stop showing me to others',
    effect:
      'Your card and your contact details leave other people’s pages, and we can make no new introduction.',
  },
  matchmaking: {
    action: 'Stop matchmaking',
    effect:
      'You are suggested to nobody, your contact details leave other people’s pages, and this page closes.',
  },
};

export function Withdrawal({ secret, page, onLeft }: PageProps & { onLeft: () => void }): ReactNode {
  const [withdraw, request] = useCall(LINKS_API.withdraw, { refreshes: LINKS_API.view });
  const [asked, setAsked] = useState<Purpose>();

  async function confirm(purpose: Purpose): Promise<void> {
    if ((await withdraw({ secret, purpose })).error) return;
    setAsked(undefined);
    if (purpose === 'matchmaking') onLeft();
  }

  return (
    <Fold
      title="Withdraw your consent"
      note={!page.consents.includes('sharing') && 'You are not shown to others'}
    >
      <Hint>It takes effect at once, and needs nobody’s approval.</Hint>
      {page.consents.toReversed().map((purpose) => (
        <Button key={purpose} size="large" onClick={() => setAsked(purpose)}>
          {WORDS[purpose].action}
        </Button>
      ))}
      {!asked && <Outcome request={request} done="Your consent is withdrawn." />}
      {asked && (
        <Confirm
          title={`${WORDS[asked].action}?`}
          action="Withdraw my consent"
          request={request}
          onConfirm={() => confirm(asked)}
          onClose={() => setAsked(undefined)}
        >
          {WORDS[asked].effect} To undo this, you would have to tell your matchmaker.
        </Confirm>
      )}
    </Fold>
  );
}
