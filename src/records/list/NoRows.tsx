import type { ReactNode } from 'react';
import type { ListDefinition, ViewProps } from '@/records/definition';
import type { WindowView } from '@/store/hooks';
import { LinkButton } from '@/ui/navigation/LinkButton';
import type { ListName } from '@/ui/navigation/links';
import { Empty, Failed, Loading } from '@/ui/states/States';

export interface NoRowsProps<Name extends ListName> extends ViewProps<Name> {
  list: ListDefinition<Name>;
  /** Why the search gave no answer. */
  problem?: string;
  onClearText: () => void;
}

export function NoRows<Name extends ListName>(props: NoRowsProps<Name> & { view: WindowView }): ReactNode {
  const { list, address, query, linkWith, view, problem, onClearText } = props;
  const { collection } = list;
  if (problem) return <Failed title="The search did not answer" message={problem} />;
  if (view.failure) return <Failed title={`The ${collection} did not load`} message={view.failure.message} />;
  if (!view.ids) return <Loading rows={12} />;
  if (address.page > 1) {
    const action = <LinkButton href={linkWith({ page: 1 })}>Go to the first page</LinkButton>;
    return <Empty title="The list ends before this page" action={action} />;
  }
  const conditions = query?.where?.length ?? 0;
  if (conditions === 0) return <Empty title={`No ${collection} yet`}>{list.whenEmpty}</Empty>;
  const title =
    address.tab && conditions === 1
      ? `No ${collection} with the ${list.tabs.field} “${address.tab}”`
      : `No ${collection} fit this`;
  const action = (
    <span onClick={onClearText}>
      <LinkButton href={linkWith({ tab: undefined, filters: {} })}>Show all {collection}</LinkButton>
    </span>
  );
  return <Empty title={title} action={action} />;
}
