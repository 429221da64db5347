import { type ReactNode, useEffect } from 'react';
import { useAccountsMutation } from '@/store/requests/portHooks';
import { navigate } from '@/ui/navigation/navigate';
import { Outcome } from '@/ui/request/RequestForm';
import { Step } from './Step';

/** Where a provider sends the browser back to when there was no popup. */
export default function ProviderReturnPage(): ReactNode {
  const [finish, request] = useAccountsMutation('finishRedirect');
  useEffect(() => {
    void finish(location.search).then(
      ({ data: returnTo }) => returnTo && navigate(returnTo, { replace: true }),
    );
  }, [finish]);
  return (
    <Step
      title={request.error ? 'That did not sign you in' : 'Signing you in'}
      description="You are back from the provider."
    >
      <Outcome request={request} />
    </Step>
  );
}
