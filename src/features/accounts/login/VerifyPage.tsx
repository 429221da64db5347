import { type ReactNode, useEffect } from 'react';
import { useAccountsMutation } from '@/store/requests/portHooks';
import { SpentLink, tokenInAddress, useIsSpentLink } from '@/ui/request/PasswordRecovery';
import { Outcome } from '@/ui/request/RequestForm';
import { Step } from './Step';

export default function VerifyPage(): ReactNode {
  const [confirm, request] = useAccountsMutation('confirmVerification');
  const isSpent = useIsSpentLink(request);
  useEffect(() => {
    if (tokenInAddress()) void confirm(tokenInAddress());
  }, [confirm]);
  return (
    <Step title="Verify your email" description="This shows that the address is yours.">
      {isSpent ? <SpentLink /> : <Outcome request={request} done="Your address is verified." />}
    </Step>
  );
}
