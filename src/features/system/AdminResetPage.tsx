import type { ReactNode } from 'react';
import { adminApi } from '@/store/requests/admin';
import { SignInFrame } from '@/ui/brand/SignInFrame';
import { LinkButton } from '@/ui/navigation/LinkButton';
import { navigate } from '@/ui/navigation/navigate';
import { NewPasswordForm } from '@/ui/request/PasswordRecovery';

export default function AdminResetPage(): ReactNode {
  const [reset, request] = adminApi.useResetAdminPasswordMutation();
  return (
    <SignInFrame
      title="Choose an admin password"
      description="Your staff account, if you have one, keeps its own."
    >
      <NewPasswordForm
        request={request}
        send={(values) => reset(values).then(({ error }) => error ?? navigate('/system', { replace: true }))}
      />
      <LinkButton href="/system" type="text">
        Back to the admin sign-in
      </LinkButton>
    </SignInFrame>
  );
}
