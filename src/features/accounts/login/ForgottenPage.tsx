import type { ReactNode } from 'react';
import { accountsApi } from '@/store/requests/accounts';
import { ForgottenPasswordForm } from '@/ui/request/PasswordRecovery';
import { Step } from './Step';

export default function ForgottenPage(): ReactNode {
  const [send, request] = accountsApi.useRequestPasswordResetMutation();
  const sendsMail = accountsApi.useSendsMailQuery().data;
  return (
    <Step
      title="Forgot your password?"
      description="A one-time link lets you choose a new one. An owner can give you one from the Team page."
    >
      <ForgottenPasswordForm sendsMail={sendsMail} request={request} send={send} />
    </Step>
  );
}
