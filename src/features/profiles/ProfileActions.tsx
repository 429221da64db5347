import type { ReactNode } from 'react';
import { EDITORS } from '@/domain/account';
import type { Profile } from '@/domain/profile';
import { is } from '@/domain/query';
import { useMay, useWindow } from '@/store/hooks';
import { LinkButton } from '@/ui/navigation/LinkButton';
import { listLink, personLink, recordLink } from '@/ui/navigation/links';

function CustomerLink({ row }: { row: Profile }): ReactNode {
  const { ids } = useWindow({ collection: 'customers', where: [is('profile', row.id)] });
  const mayEdit = useMay(EDITORS);
  if (ids?.[0]) return <LinkButton href={recordLink('customers', ids[0])}>Customer record</LinkButton>;
  return (
    ids && mayEdit && <LinkButton href={listLink('customers', { new: row.id })}>Make a customer</LinkButton>
  );
}

export function ProfileActions({ row }: { row: Profile }): ReactNode {
  return (
    <>
      <CustomerLink row={row} />
      <LinkButton href={personLink(row.id)}>Open their page</LinkButton>
    </>
  );
}
