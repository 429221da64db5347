import type { ReactNode } from 'react';
import type { Failure } from '@/domain/failure';
import { Failed, Loading } from './States';

interface Props {
  /** As it begins a sentence: "The notes". */
  what: string;
  failure: Pick<Failure, 'message'> | undefined;
  rows?: number;
}

/** Stands in for what has not arrived: its outline, or why it will not come. */
export function Awaited({ what, failure, rows }: Props): ReactNode {
  if (failure) return <Failed title={`${what} did not load`} message={failure.message} />;
  return <Loading rows={rows} />;
}
