import type { ReactNode } from 'react';
import { accountsApi } from '@/store/requests/accounts';
import { ForgottenPasswordForm } from '@/ui/request/PasswordRecovery';
import { Step } from './Step';

export default function ForgottenPage(): ReactNode {
  const [send, request] = accountsApi.useRequestPasswordResetMutation();
  return (
    <Step
      title="Forgot your password?"
      description="We mail you a link. If none comes, an owner can give you one from the Team page."
    >
      <ForgottenPasswordForm request={request} send={send} />
    </Step>
  );
}
