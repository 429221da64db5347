import { Button } from 'antd';
import type { ReactNode } from 'react';
import { Failed, Loading } from '@/ui/states/States';

interface QueryState {
  data?: unknown;
  error?: { message?: string };
  refetch(): unknown;
}

interface LoadedProps<Query extends QueryState> {
  query: Query;
  children: (data: Exclude<Query['data'], undefined>) => ReactNode;
}

export function Loaded<Query extends QueryState>({ query, children }: LoadedProps<Query>): ReactNode {
  const { data, error } = query;
  if (data !== undefined && !error) return children(data as Exclude<Query['data'], undefined>);
  if (!error) return <Loading rows={3} />;
  const action = <Button onClick={() => query.refetch()}>Try again</Button>;
  return <Failed title="This could not be loaded" message={error.message ?? ''} action={action} />;
}
