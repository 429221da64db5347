import type { ReactNode } from 'react';
import type { Id } from '@/domain/ids';
import { missing } from '@/domain/validation/rules';
import { DESK_API } from '@/protocol/desk';
import { actionOf } from '@/protocol/endpoint';
import { fieldsOf, type FormDefinition } from '@/records/definition';
import { FormButton } from '@/records/form/FormButton';
import { StaffPicker } from '@/records/people/StaffPicker';
import { formatCount } from '@/ui/numbers';

type Move = Record<'from' | 'matchmaker', Id>;

const field = fieldsOf<Move>();

const FROM = field('from', 'From', (props) => <StaffPicker {...props} withFormer />, {
  wide: true,
  hint: 'All their leads, running contracts and open tasks.',
});

const TO = field('matchmaker', 'To', (props) => <StaffPicker {...props} />, {
  wide: true,
  hint: 'Open tasks move with their customers.',
});

/** Moves the ticked customers, or without `ids` all of one colleague's. */
export function MoveCustomers({ ids, onDone }: { ids?: readonly Id[]; onDone?: () => void }): ReactNode {
  const title = ids ? `Move ${formatCount(ids.length, 'customer')}` : 'Hand over a colleague’s customers';
  const form: FormDefinition<Move> = {
    sections: [{ fields: ids ? [TO] : [FROM, TO] }],
    rules: {},
    problems: (move) => (ids ? missing(move, 'matchmaker') : missing(move, 'from', 'matchmaker')),
    creation: {
      title,
      intent: ({ from, matchmaker }) =>
        actionOf(DESK_API.assign, ids ? { customers: ids, matchmaker } : { from, matchmaker }),
    },
  };
  return (
    <FormButton title={title} collection="customers" form={form} seed="move" onSaved={onDone}>
      {ids ? 'Move to a matchmaker' : 'Hand over'}
    </FormButton>
  );
}
