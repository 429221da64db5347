import type { ReactNode } from 'react';
import type { Customer } from '@/domain/customer';
import { isAtRisk } from '@/domain/desk/standing';
import { Due } from '@/ui/desk/deadlines';
import { Tag } from '@/ui/tags/Tag';
import { useClockDate } from '@/ui/time/useClockDate';

export function Owed({ row }: { row: Customer }): ReactNode {
  const atRisk = isAtRisk(row, useClockDate());
  return (
    <span>
      {row.owed} of {row.granted} {atRisk && <Tag tone="warning">At risk</Tag>}
    </span>
  );
}

export function NextDue({ row }: { row: Customer }): ReactNode {
  return <Due date={row.nextDue} today={useClockDate()} />;
}
