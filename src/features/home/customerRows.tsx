import type { ReactNode } from 'react';
import { EDITORS } from '@/domain/account';
import type { Customer } from '@/domain/customer';
import { useMay, useToday } from '@/store/hooks';
import { Due, termLeft } from '@/ui/desk/deadlines';
import { LinkButton } from '@/ui/navigation/LinkButton';
import { listLink, workbenchLink } from '@/ui/navigation/links';
import { PersonChip } from '@/ui/people/PersonChip';
import { AgendaLine } from './AgendaLine';
import { ExtendTerm } from './ExtendTerm';

interface Props {
  row: Customer;
}

function CustomerLine({ row, why, action }: Props & { why: ReactNode; action?: ReactNode }): ReactNode {
  return <AgendaLine who={<PersonChip id={row.profile} />} why={why} actions={action} />;
}

export function OverdueRow({ row }: Props): ReactNode {
  const today = useToday();
  const suggest = <LinkButton href={workbenchLink(row.id)}>Candidates</LinkButton>;
  return (
    <CustomerLine row={row} why={row.nextDue && <Due date={row.nextDue} today={today} />} action={suggest} />
  );
}

/** They have paid for more than the term has room for, so selling them more is no cure. */
export function RiskRow({ row }: Props): ReactNode {
  const today = useToday();
  const mayEdit = useMay(EDITORS);
  const cures = (
    <>
      <LinkButton href={workbenchLink(row.id)}>Candidates</LinkButton>
      {mayEdit && <ExtendTerm row={row} />}
    </>
  );
  return <CustomerLine row={row} why={`${row.owed} owed, ${termLeft(row.termEnd, today)}`} action={cures} />;
}

export function TermRow({ row }: Props): ReactNode {
  const today = useToday();
  const renew = useMay(EDITORS) && (
    <LinkButton href={listLink('customers', { new: row.profile })}>Renew</LinkButton>
  );
  return <CustomerLine row={row} why={`${row.owed} owed, ${termLeft(row.termEnd, today)}`} action={renew} />;
}
