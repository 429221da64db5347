/** A failure that the user can mend. Its message is one line that names the cause and the cure. */
export class CommandError extends Error {}

/** The system's name for what went wrong, such as `EACCES`. */
export function causeOf(error: unknown): string {
  const { code, cause, message } = error as NodeJS.ErrnoException;
  return code ?? (cause ? causeOf(cause) : message);
}
