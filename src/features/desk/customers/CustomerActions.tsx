import type { ReactNode } from 'react';
import { EDITORS } from '@/domain/account';
import type { Customer } from '@/domain/customer';
import { useMay } from '@/store/hooks';
import { LinkButton } from '@/ui/navigation/LinkButton';
import { deckLink, listLink, personLink, workbenchLink } from '@/ui/navigation/links';

export function CustomerActions({ row }: { row: Customer }): ReactNode {
  const sale = listLink('customers', { open: row.id, new: row.profile });
  return (
    <>
      <LinkButton href={personLink(row.profile)}>Open their page</LinkButton>
      <LinkButton href={workbenchLink(row.id)}>Candidates</LinkButton>
      {useMay(EDITORS) && (
        <>
          <LinkButton href={deckLink(row.profile)}>Swipe deck</LinkButton>
          <LinkButton href={sale}>{row.package ? 'Renew' : 'Sell a package'}</LinkButton>
        </>
      )}
    </>
  );
}
