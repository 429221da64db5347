import type { ReactNode } from 'react';
import { useAdminMutation } from '@/store/requests/portHooks';
import { SignInFrame } from '@/ui/brand/SignInFrame';
import { LinkButton } from '@/ui/navigation/LinkButton';
import { navigate } from '@/ui/navigation/navigate';
import { NewPasswordForm } from '@/ui/request/PasswordRecovery';

export default function AdminResetPage(): ReactNode {
  const [reset, request] = useAdminMutation('resetPassword');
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
