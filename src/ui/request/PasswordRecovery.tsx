// The two steps from a forgotten password to a new one, the same for staff and for admins.
import { type ReactNode, useState } from 'react';
import { fieldErrorsOf, isFailure } from '@/domain/failure';
import { Notice } from '@/ui/states/Notice';
import { TextField } from './Fields';
import { NewPasswordFields, type NewPasswordNames } from './NewPasswordFields';
import { RequestForm, type RequestState } from './RequestForm';

interface ForgottenProps {
  /** Undefined until the server has said. */
  sendsMail: boolean | undefined;
  request: RequestState;
  send: (email: string) => unknown;
}

export function ForgottenPasswordForm({ sendsMail, request, send }: ForgottenProps): ReactNode {
  if (sendsMail === false)
    return <Notice tone="info">No mail server is set up, so no link can be mailed.</Notice>;
  return (
    <RequestForm<'email'>
      large
      request={request}
      action="Send a link"
      done="If that address has an account, a link is on its way. It works for 30 minutes."
      onSubmit={({ email }) => send(email)}
    >
      <TextField
        name="email"
        label="Email"
        type="email"
        size="large"
        autoComplete="email"
        autoFocus
        required
      />
    </RequestForm>
  );
}

/** A mail's link carries its token in the fragment, which no request repeats. */
export const tokenInAddress = (): string => location.hash.slice(1);

export function useIsSpentLink({ error }: RequestState): boolean {
  // After a success the address moves on, while this page stays until the next one has loaded.
  const [cameWithToken] = useState(() => tokenInAddress() !== '');
  return !(cameWithToken || tokenInAddress()) || (isFailure(error) && 'token' in fieldErrorsOf(error));
}

export const SpentLink = (): ReactNode => (
  <Notice tone="danger">This link has expired or has been used. Ask for a new one.</Notice>
);

interface Props {
  request: RequestState;
  send: (reset: Record<NewPasswordNames | 'token', string>) => unknown;
}

export function NewPasswordForm({ request, send }: Props): ReactNode {
  const isSpent = useIsSpentLink(request);
  if (isSpent) return <SpentLink />;
  return (
    <RequestForm<NewPasswordNames>
      large
      request={request}
      action="Save and sign in"
      onSubmit={(values) => send({ ...values, token: tokenInAddress() })}
    >
      <NewPasswordFields size="large" />
    </RequestForm>
  );
}
