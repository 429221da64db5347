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

/** The server's reason for each field that it refused. */
export const fieldErrorsOf = (failure: Failure): Record<string, string> =>
  Object.fromEntries(
    Object.entries(failure.response.data ?? {}).map(([field, { message }]) => [field, message]),
  );
