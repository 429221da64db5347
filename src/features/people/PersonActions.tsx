import type { ReactNode } from 'react';
import { EDITORS } from '@/domain/account';
import type { Profile } from '@/domain/profile';
import { useContract } from '@/records/people/queries';
import { useMay } from '@/store/hooks';
import { LinkButton } from '@/ui/navigation/LinkButton';
import { interviewLink, workbenchLink } from '@/ui/navigation/links';

export function PersonActions({ profile: { id } }: { profile: Profile }): ReactNode {
  const contract = useContract(id);
  return (
    <div>
      {useMay(EDITORS) && <LinkButton href={interviewLink(id)}>Interview</LinkButton>}
      {contract && (
        <LinkButton type="primary" href={workbenchLink(contract.id)}>
          Candidates
        </LinkButton>
      )}
    </div>
  );
}
