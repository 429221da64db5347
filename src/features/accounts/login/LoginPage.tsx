import { Button } from 'antd';
import type { ReactNode } from 'react';
import { Redirect, useSearchParams } from 'wouter';
import type { Provider } from '@/domain/signIn';
import { useAppSelector } from '@/store/hooks';
import { useAccountsMutation, useAccountsQuery } from '@/store/requests/portHooks';
import { useSignInMutation } from '@/store/requests/session';
import { SignInFrame } from '@/ui/brand/SignInFrame';
import { returnAddress } from '@/ui/navigation/addresses';
import { LinkButton } from '@/ui/navigation/LinkButton';
import { RETURN_PARAMETER } from '@/ui/navigation/links';
import { TextField } from '@/ui/request/Fields';
import { Stack } from '@/ui/request/Layouts';
import { Outcome, RequestForm } from '@/ui/request/RequestForm';
import { Notice } from '@/ui/states/Notice';

function PasswordForm(): ReactNode {
  const [signIn, request] = useSignInMutation();
  return (
    <RequestForm<'identity' | 'password'>
      large
      request={request}
      action="Sign in"
      aside={
        <LinkButton href="/login/forgotten" type="text">
          Forgot your password?
        </LinkButton>
      }
      onSubmit={({ identity, password }) => signIn({ identity: identity.trim(), password })}
    >
      <TextField
        name="identity"
        label="Email or username"
        size="large"
        autoComplete="username"
        autoCapitalize="none"
        autoFocus
        required
      />
      <TextField
        name="password"
        label="Password"
        type="password"
        size="large"
        autoComplete="current-password"
        placeholder="Enter a password"
        required
      />
    </RequestForm>
  );
}

function Providers({ providers, returnTo }: { providers: Provider[]; returnTo: string }): ReactNode {
  const [signInWith, request] = useAccountsMutation('signInWith');
  // The providers are read again after each attempt. Why it failed must stay, even if none is left.
  if (providers.length === 0) return <Outcome request={request} />;
  return (
    <Stack>
      {providers.map(({ name, displayName }) => (
        <Button key={name} size="large" onClick={() => void signInWith({ provider: name, returnTo })}>
          Continue with {displayName}
        </Button>
      ))}
      {request.isLoading && <Notice tone="info">Finish signing in with the provider, or start again.</Notice>}
      <Outcome request={request} />
    </Stack>
  );
}

export default function LoginPage(): ReactNode {
  const { account, expired } = useAppSelector((state) => state.session);
  const [parameters] = useSearchParams();
  const { data: methods } = useAccountsQuery('signInMethods');
  const returnTo = returnAddress(parameters.get(RETURN_PARAMETER), location.href);
  if (account) return <Redirect to={returnTo} replace />;
  return (
    <SignInFrame title="Welcome back" description="Your agency, as it happens.">
      {expired && <Notice tone="info">Your session has ended. Sign in again to carry on.</Notice>}
      {/* Shown before the server has answered, since nearly every agency has passwords. */}
      {methods?.password !== false && <PasswordForm />}
      <Providers providers={methods?.providers ?? []} returnTo={returnTo} />
    </SignInFrame>
  );
}
