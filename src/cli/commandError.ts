import { ClientResponseError } from 'pocketbase';

/** A failure that the user can mend. Its message is one line that names the cause and the cure. */
export class CommandError extends Error {}

/** The system's name for what went wrong, such as `EACCES`. */
export function causeOf(error: unknown): string {
  const { code, cause, message } = error as NodeJS.ErrnoException;
  return code ?? (cause ? causeOf(cause) : message);
}

/** One line for a failure that is no fault of ours; undefined for a bug. */
export function explain(error: unknown): string | undefined {
  if (error instanceof CommandError) return error.message;
  if (!(error instanceof ClientResponseError)) return undefined;
  if (error.status === 0)
    return `No answer from the server (${causeOf(error.originalError)}). Start it with "matchdeck serve", or check --url.`;
  const details = JSON.stringify(error.response.data ?? {}).replace(/^{}$/, '');
  return `The server answered ${error.status}: ${error.message} ${details.slice(0, 400)}`.trim();
}
