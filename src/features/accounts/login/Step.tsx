import type { ComponentProps, ReactNode } from 'react';
import { useAppSelector } from '@/store/hooks';
import { selectAccount } from '@/store/selectors';
import { SignInFrame } from '@/ui/brand/SignInFrame';
import { LinkButton } from '@/ui/navigation/LinkButton';

/** The frame of a page on the way to signing in, with a way out. */
export function Step({ children, ...wording }: ComponentProps<typeof SignInFrame>): ReactNode {
  const account = useAppSelector(selectAccount);
  return (
    <SignInFrame {...wording}>
      {children}
      <LinkButton href={account ? '/' : '/login'} type="text">
        {account ? 'Go to the app' : 'Back to sign-in'}
      </LinkButton>
    </SignInFrame>
  );
}
