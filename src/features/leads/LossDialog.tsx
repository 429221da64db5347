import { Checkbox } from 'antd';
import type { ReactNode } from 'react';
import type { Customer } from '@/domain/customer';
import { LOST_REASONS } from '@/domain/leads/lead';
import { LEAD_RULES } from '@/domain/validation/deskRules';
import { missing } from '@/domain/validation/rules';
import { withEffect } from '@/domain/write';
import { actionOf } from '@/protocol/endpoint';
import { LEADS_API, type Loss } from '@/protocol/leads';
import { fieldsOf, type FormDefinition } from '@/records/definition';
import { FormDialog } from '@/records/form/FormDialog';
import { useToday } from '@/store/hooks';
import type { ControlProps } from '@/ui/form/Field';
import { ChoiceInput, LongTextInput } from '@/ui/form/inputs';

type Why = Required<Omit<Loss, 'customer'>>;

const field = fieldsOf<Why>();

export const LOSS_FIELDS = [
  field(
    'lostReason',
    'Reason',
    (props) => <ChoiceInput {...(props as ControlProps<string>)} choices={LOST_REASONS} required />,
    { wide: true },
  ),
  field('lostNote', 'Note', (props) => <LongTextInput {...props} />, { wide: true }),
];

const KEEP_TASKS = field(
  'keepTasks',
  'Open tasks',
  ({ id, value, onChange }) => (
    <Checkbox id={id} checked={value} onChange={({ target }) => onChange(target.checked)}>
      Keep them, to try again later
    </Checkbox>
  ),
  { wide: true, hint: 'Otherwise they are removed. The lead can be reopened either way.' },
);

export function LossDialog({ lead, onDone }: { lead: Customer; onDone: () => void }): ReactNode {
  const title = 'Why was the lead lost?';
  const lost = { status: 'lost', leadStage: 'lost', decidedOn: useToday() };
  const form: FormDefinition<Why> = {
    sections: [{ fields: [...LOSS_FIELDS, KEEP_TASKS] }],
    rules: LEAD_RULES,
    problems: (why) => missing(why, 'lostReason'),
    creation: {
      title,
      initial: () => ({ keepTasks: false }),
      intent({ lostReason, lostNote, keepTasks }) {
        const action = actionOf(LEADS_API.lose, { customer: lead.id, lostReason, lostNote, keepTasks });
        return withEffect(action, 'customers', lead.id, { ...lost, lostReason, lostNote });
      },
    },
  };
  return <FormDialog title={title} collection="customers" form={form} seed={lead.id} onDone={onDone} />;
}
