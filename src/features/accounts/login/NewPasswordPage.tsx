import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { useAccountsMutation } from '@/store/requests/portHooks';
import { navigate } from '@/ui/navigation/navigate';
import { NewPasswordForm } from '@/ui/request/PasswordRecovery';
import { Step } from './Step';

const INVITED = { title: 'Welcome to the team', description: 'Choose a password for your account.' };
const RESETTING = { title: 'Choose a new password', description: 'It signs you out on your other devices.' };

/** Where both an invitation and a password reset lead. */
export default function NewPasswordPage(): ReactNode {
  const [path] = useLocation();
  const [reset, request] = useAccountsMutation('resetPassword');
  return (
    <Step {...(path === '/login/invitation' ? INVITED : RESETTING)}>
      <NewPasswordForm
        request={request}
        send={(values) => reset(values).then(({ error }) => error ?? navigate('/', { replace: true }))}
      />
    </Step>
  );
}
