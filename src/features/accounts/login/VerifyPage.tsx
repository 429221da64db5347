import { type ReactNode, useEffect } from 'react';
import { accountsApi } from '@/store/requests/accounts';
import { isSpentLink, SpentLink, tokenInAddress } from '@/ui/request/PasswordRecovery';
import { Outcome } from '@/ui/request/RequestForm';
import { Step } from './Step';

export default function VerifyPage(): ReactNode {
  const [confirm, request] = accountsApi.useConfirmVerificationMutation();
  useEffect(() => {
    if (tokenInAddress()) void confirm(tokenInAddress());
  }, [confirm]);
  return (
    <Step title="Verify your email" description="This shows that the address is yours.">
      {isSpentLink(request) ? <SpentLink /> : <Outcome request={request} done="Your address is verified." />}
    </Step>
  );
}
