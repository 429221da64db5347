import CloseOutlined from '@ant-design/icons/CloseOutlined';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { addMonths } from '@/domain/figures/periods';
import { type Amount, splitAmount } from '@/domain/money/amount';
import type { TypedAmount } from '@/domain/money/amountRule';
import { MOST_INSTALMENTS, planProblem } from '@/domain/money/instalments';
import type { Due, Sale } from '@/domain/money/records';
import { TYPED_PLAN_RULES } from '@/domain/money/rules';
import { type CalendarDate, isCalendarDate } from '@/domain/time';
import { actionOf } from '@/protocol/endpoint';
import { MONEY_API } from '@/protocol/money';
import { fieldsOf, type FormDefinition } from '@/records/definition';
import { FormButton } from '@/records/form/FormButton';
import { DateInput } from '@/ui/form/DateInput';
import type { ControlProps } from '@/ui/form/Field';
import { AmountInput } from '@/ui/money/AmountInput';
import { useCurrency } from '@/ui/money/currency';
import { Inline } from '@/ui/request/Layouts';
import styles from './Money.module.css';

interface TypedDue {
  dueOn: CalendarDate;
  amount: TypedAmount;
}

interface Plan {
  instalments: TypedDue[];
}

function PlanInput({
  value: plan,
  onChange,
  total,
}: ControlProps<TypedDue[]> & { total: Amount }): ReactNode {
  const change = (place: number, values: Partial<TypedDue>): void =>
    onChange(plan.map((due, index) => (index === place ? { ...due, ...values } : due)));
  const lastDay = plan.at(-1)?.dueOn ?? '';
  const add = (): void =>
    onChange([...plan, { dueOn: isCalendarDate(lastDay) ? addMonths(lastDay, 1) : '', amount: '' }]);
  const even = (): void => {
    const parts = splitAmount(total, plan.length);
    onChange(plan.map(({ dueOn }, index) => ({ dueOn, amount: parts[index] ?? '' })));
  };
  return (
    <div className={styles.plan}>
      {plan.map(({ dueOn, amount }, index) => (
        <div key={index} className={styles.due}>
          <DateInput
            aria-label={`Date ${index + 1}`}
            value={dueOn}
            onChange={(typed) => change(index, { dueOn: typed })}
          />
          <AmountInput
            aria-label={`Amount ${index + 1}`}
            value={amount}
            onChange={(typed) => change(index, { amount: typed })}
          />
          <Button
            type="text"
            aria-label={`Remove instalment ${index + 1}`}
            icon={<CloseOutlined aria-hidden />}
            disabled={plan.length === 1}
            onClick={() => onChange(plan.filter((_, place) => place !== index))}
          />
        </div>
      ))}
      <Inline>
        <Button disabled={plan.length >= MOST_INSTALMENTS} onClick={add}>
          Add an instalment
        </Button>
        <Button onClick={even}>Split evenly</Button>
      </Inline>
    </div>
  );
}

export function PlanButton({ sale, instalments }: { sale: Sale; instalments: readonly Due[] }): ReactNode {
  const currency = useCurrency();
  const title = 'Change the instalments';
  const plan = fieldsOf<Plan>()(
    'instalments',
    'Instalments',
    (props) => <PlanInput {...props} total={sale.amount} />,
    {
      bare: true,
    },
  );
  const form: FormDefinition<Plan> = {
    sections: [{ fields: [plan] }],
    rules: TYPED_PLAN_RULES,
    problems(typed) {
      const problem = planProblem(typed.instalments as Due[], sale.amount, currency);
      return { ...(problem && { instalments: problem }) };
    },
    creation: {
      title,
      initial: () => ({ instalments: instalments.map(({ dueOn, amount }) => ({ dueOn, amount })) }),
      intent: (typed) => actionOf(MONEY_API.plan, { sale: sale.id, instalments: typed.instalments as Due[] }),
    },
  };
  return <FormButton title={title} label={title} collection="instalments" form={form} seed={sale.id} />;
}
