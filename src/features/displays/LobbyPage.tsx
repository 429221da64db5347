import type { ReactNode } from 'react';
import { Redirect } from 'wouter';
import { WATCHERS } from '@/domain/account';
import { useAppSelector } from '@/store/hooks';
import { useSignOutMutation } from '@/store/requests/session';
import { selectAccount } from '@/store/selectors';
import { SignInFrame } from '@/ui/brand/SignInFrame';
import buttons from '@/ui/form/PlainButton.module.css';
import { PairingScreen } from './PairingScreen';

export default function LobbyPage(): ReactNode {
  const account = useAppSelector(selectAccount);
  const [signOut] = useSignOutMutation();
  if (!account) return <PairingScreen />;
  if (WATCHERS.includes(account.role)) return <Redirect to="/" replace />;

  const who = account.email || account.name;
  const wording =
    account.role === 'integration'
      ? {
          title: 'This account has no screens',
          description: `${who} can only send profiles and swipes through the API.`,
        }
      : {
          title: 'Waiting for a role',
          description: `Ask an owner of the agency to give ${who} a role, on the Team page. This page moves on by itself as soon as they have.`,
        };
  return (
    <SignInFrame {...wording}>
      <button type="button" className={buttons.button} onClick={() => void signOut()}>
        Sign out
      </button>
    </SignInFrame>
  );
}
