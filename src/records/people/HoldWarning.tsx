import type { ReactNode } from 'react';
import type { Id } from '@/domain/ids';
import type { CreditRule } from '@/domain/package';
import { useRows } from '@/store/hooks';
import { contractsOnHold, HoldNotices } from '@/ui/desk/HoldNotices';

export function HoldWarning({ people, rule }: { people: readonly Id[]; rule?: CreditRule }): ReactNode {
  return <HoldNotices contracts={useRows(contractsOnHold(people)).rows} rule={rule} />;
}
