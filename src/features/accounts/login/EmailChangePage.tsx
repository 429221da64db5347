import type { ReactNode } from 'react';
import { useAccountsMutation } from '@/store/requests/portHooks';
import { navigate } from '@/ui/navigation/navigate';
import { TextField } from '@/ui/request/Fields';
import { SpentLink, tokenInAddress, useIsSpentLink } from '@/ui/request/PasswordRecovery';
import { RequestForm } from '@/ui/request/RequestForm';
import { Step } from './Step';

export default function EmailChangePage(): ReactNode {
  const [confirm, request] = useAccountsMutation('confirmEmailChange');
  const isSpent = useIsSpentLink(request);
  async function submit({ password }: { password: string }): Promise<void> {
    const { error } = await confirm({ token: tokenInAddress(), password });
    if (!error) navigate('/account', { replace: true });
  }
  return (
    <Step title="Confirm your new email" description="From now on you sign in with it.">
      {isSpent ? (
        <SpentLink />
      ) : (
        <RequestForm large request={request} action="Use this address" onSubmit={submit}>
          <TextField
            name="password"
            label="Password"
            type="password"
            size="large"
            autoComplete="current-password"
            required
          />
        </RequestForm>
      )}
    </Step>
  );
}
