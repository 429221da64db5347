import type { ReactNode } from 'react';
import { useAccountsMutation, useAccountsQuery } from '@/store/requests/portHooks';
import { ForgottenPasswordForm } from '@/ui/request/PasswordRecovery';
import { Step } from './Step';

export default function ForgottenPage(): ReactNode {
  const [send, request] = useAccountsMutation('requestPasswordReset');
  const sendsMail = useAccountsQuery('sendsMail').data;
  return (
    <Step
      title="Forgot your password?"
      description="A one-time link lets you choose a new one. An owner can give you one from the Team page."
    >
      <ForgottenPasswordForm sendsMail={sendsMail} request={request} send={send} />
    </Step>
  );
}
