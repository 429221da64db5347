import type { ReactNode } from 'react';
import { EDITORS } from '@/domain/account';
import type { Id } from '@/domain/ids';
import { isOneOf } from '@/domain/query';
import { useRows } from '@/store/hooks';
import type { ControlProps } from '@/ui/form/Field';
import { ChoiceInput } from '@/ui/form/inputs';

const COLLEAGUES = {
  collection: 'users',
  where: [isOneOf('role', EDITORS)],
  sort: ['name'],
  perPage: 200,
} as const;

/** Someone who now only reads, or has no role, may still have customers and tasks. */
const WITH_FORMER = { ...COLLEAGUES, where: [{ field: 'role', op: '!=', value: 'integration' }] } as const;

/** Chooses among the owners and matchmakers. `withFormer` adds those who have left or lost that role. */
export function StaffPicker(
  props: ControlProps<Id> & { placeholder?: string; withFormer?: boolean },
): ReactNode {
  const { withFormer, ...control } = props;
  const choices = (useRows(withFormer ? WITH_FORMER : COLLEAGUES).rows ?? [])
    .filter(({ id, disabled }) => !disabled || withFormer || id === control.value)
    .map(({ id, name, username, email }) => ({ value: id, label: name || username || email || 'Unnamed' }));
  return <ChoiceInput placeholder="Nobody" {...control} choices={choices} />;
}
