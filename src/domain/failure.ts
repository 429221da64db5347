export interface FieldError {
  code: string;
  message: string;
  params?: Record<string, unknown>;
}

/** A request that went wrong, as plain data. `status` is 0 when no answer came. */
export interface Failure {
  url: string;
  status: number;
  response: { message?: string; data?: Record<string, FieldError> };
  isAbort: boolean;
  message: string;
}

export const isFailure = (error: unknown): error is Failure =>
  typeof error === 'object' && error !== null && 'status' in error && 'response' in error;

/** The server was not reached: no answer came, or a proxy's 5xx. The server's own errors always carry `data`. */
export const isOutage = ({ status, response, isAbort }: Failure): boolean =>
  status === 0 ? !isAbort : status >= 500 && !response.data;

/** PocketBase's own reason, where it would mean little to a user, is put in plain words. */
export function reasonOf(field: string, { code, message }: FieldError): string {
  if (code === 'validation_not_unique' && (field === 'email' || field === 'username'))
    return `Another account has this ${field}.`;
  if (code === 'validation_not_unique') return 'This is already in use.';
  if (code === 'validation_invalid_format' && field === 'username')
    return 'A username can have only the letters a to z, digits, dots, hyphens and underscores.';
  return message;
}

/** The server's reason for each field that it refused. */
export const fieldErrorsOf = ({ response }: Pick<Failure, 'response'>): Record<string, string> =>
  Object.fromEntries(
    Object.entries(response.data ?? {}).map(([field, error]) => [field, reasonOf(field, error)]),
  );

const SIGN_IN_FAILED = 'Failed to authenticate.';
const EMAIL_CHANGE_FAILED = 'Failed to request email change.';
const NO_MAIL =
  'The link could not be sent: mail is not set up, or is not working. Ask an owner to set the mail server on the System page, then try again.';

/** What a screen says of the server's answer: of refused fields, their reasons alone. */
export function wordsFor({ status, response }: Pick<Failure, 'status' | 'response'>): string | undefined {
  if (status !== 400 || response.message === SIGN_IN_FAILED) return response.message;
  const reasons = new Set(Object.values(fieldErrorsOf({ response })).filter(Boolean));
  if (reasons.size > 0) return [...reasons].join(' ');
  return response.message === EMAIL_CHANGE_FAILED ? NO_MAIL : response.message;
}
