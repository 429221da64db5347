import { Button, Input } from 'antd';
import { type ReactNode, type SubmitEvent, useId } from 'react';
import { Redirect, useSearchParams } from 'wouter';
import { useAppSelector } from '@/store/hooks';
import { useSignInMutation } from '@/store/requests/session';
import { Doorway } from '@/ui/brand/Doorway';
import { returnAddress } from '@/ui/navigation/addresses';
import { RETURN_PARAMETER } from '@/ui/navigation/links';
import { Notice } from '@/ui/states/Notice';
import styles from './LoginPage.module.css';

export default function LoginPage(): ReactNode {
  const { account, expired } = useAppSelector((state) => state.session);
  const [parameters] = useSearchParams();
  const [signIn, { error, isLoading }] = useSignInMutation();
  const id = useId();
  if (account)
    return <Redirect to={returnAddress(parameters.get(RETURN_PARAMETER), location.href)} replace />;

  const submit = (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    void signIn({ identity: String(form.get('identity')).trim(), password: String(form.get('password')) });
  };
  return (
    <Doorway title="Welcome back" description="Your agency, as it happens.">
      <form className={styles.form} method="post" onSubmit={submit}>
        <label htmlFor={`${id}-identity`}>Email or username</label>
        <Input
          id={`${id}-identity`}
          name="identity"
          size="large"
          autoComplete="username"
          autoCapitalize="none"
          spellCheck={false}
          autoFocus
          required
        />
        <label htmlFor={`${id}-password`}>Password</label>
        <Input.Password
          id={`${id}-password`}
          name="password"
          size="large"
          autoComplete="current-password"
          placeholder="Enter a password"
          required
        />
        <Button type="primary" htmlType="submit" size="large" loading={isLoading}>
          Sign in
        </Button>
        <div className={styles.feedback}>
          {error && <Notice tone="danger">{error.message}</Notice>}
          {expired && !error && (
            <Notice tone="info">Your session has ended. Sign in again to carry on.</Notice>
          )}
        </div>
      </form>
    </Doorway>
  );
}
