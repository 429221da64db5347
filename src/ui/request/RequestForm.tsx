import { Button } from 'antd';
import { createContext, type ReactNode, type SubmitEvent, useEffect, useRef } from 'react';
import { type FieldError, isFailure, reasonOf } from '@/domain/failure';
import { Notice } from '@/ui/states/Notice';
import styles from './Request.module.css';

/** How a one-off request stands, as RTK Query tells it. */
export interface RequestState {
  isLoading: boolean;
  isSuccess: boolean;
  error?: { message?: string };
}

/** The server's reason for each refused field, by the field's name. */
export const ProblemsContext = createContext<Record<string, string>>({});

/** Settings nest their problems, as in `smtp.host`; a field is named by the last part. */
const problemsIn = (data: object): [field: string, reason: string][] =>
  Object.entries(data).flatMap(([field, value]: [string, { message?: unknown }]) =>
    typeof value.message === 'string'
      ? [[field, reasonOf(field, value as FieldError)]]
      : typeof value === 'object'
        ? problemsIn(value)
        : [],
  );

const problemsOf = (error: unknown): Record<string, string> =>
  Object.fromEntries(isFailure(error) ? problemsIn(error.response.data ?? {}) : []);

/** What came of a request, in one line. */
export function Outcome({ request, done }: { request: RequestState; done?: ReactNode }): ReactNode {
  const { error, isSuccess } = request;
  if (error) {
    const unsaid = Object.values(problemsOf(error)).filter((reason) => !error.message?.includes(reason));
    return <Notice tone="danger">{[error.message, ...new Set(unsaid)].join(' ')}</Notice>;
  }
  return isSuccess && done ? <Notice tone="good">{done}</Notice> : null;
}

interface Props<Name extends string> {
  request: RequestState;
  /** The button's label. */
  action: string;
  /** Said once the request has succeeded. */
  done?: ReactNode;
  /** For a page that is nothing but this form. */
  large?: boolean;
  /** For a step that is not the main one of its page. */
  secondary?: boolean;
  /** Beside the button. */
  aside?: ReactNode;
  /** By the fields' names. A box that is not ticked is left out. */
  onSubmit: (values: Record<Name, string>) => unknown;
  children?: ReactNode;
}

/** A form for what needs the server now. Its values stay in the page alone, as they may be passwords. */
export function RequestForm<Name extends string = never>(props: Props<Name>): ReactNode {
  const { request, action, done, large, secondary, aside, onSubmit, children } = props;
  const form = useRef<HTMLFormElement>(null);
  const isRefused = !request.isLoading && request.error !== undefined;
  // On a long form, the field that was refused may be far above the button.
  useEffect(() => {
    if (isRefused) form.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }, [isRefused]);
  const submit = (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const values = Object.fromEntries(new FormData(event.currentTarget));
    if (!request.isLoading) onSubmit(values as Record<Name, string>);
  };
  return (
    <form ref={form} className={styles.form} data-large={large || undefined} method="post" onSubmit={submit}>
      <ProblemsContext value={problemsOf(request.error)}>{children}</ProblemsContext>
      <div className={styles.actions}>
        <Button
          type={secondary ? 'default' : 'primary'}
          htmlType="submit"
          size={large ? 'large' : undefined}
          loading={request.isLoading}
        >
          {action}
        </Button>
        {aside}
      </div>
      <Outcome request={request} done={done} />
    </form>
  );
}
