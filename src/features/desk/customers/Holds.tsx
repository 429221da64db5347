import { Button } from 'antd';
import type { ReactNode } from 'react';
import { EDITORS } from '@/domain/account';
import { type Customer, isRunning } from '@/domain/customer';
import { daysOf, type Hold, holdProblems } from '@/domain/hold';
import { is } from '@/domain/query';
import { capitalise } from '@/domain/text';
import { addDays, type CalendarDate, isCalendarDate } from '@/domain/time';
import { HOLD_RULES } from '@/domain/validation/deskRules';
import { missing } from '@/domain/validation/rules';
import { editOf } from '@/domain/write';
import { fieldsOf, type FormDefinition } from '@/records/definition';
import { Lines, Section } from '@/records/drawer/Section';
import styles from '@/records/drawer/Section.module.css';
import { FormButton } from '@/records/form/FormButton';
import { useWrite } from '@/records/useWrite';
import { useMay, useRecord, useRows, useToday } from '@/store/hooks';
import { DateInput } from '@/ui/form/DateInput';
import { TextInput } from '@/ui/form/inputs';
import { formatCount } from '@/ui/numbers';
import { AskFirst } from '@/ui/request/AskFirst';
import { Notice } from '@/ui/states/Notice';
import { Tag } from '@/ui/tags/Tag';
import { DateText } from '@/ui/time/Times';

const field = fieldsOf<Hold>();

const FIELDS = [
  field('startsOn', 'From', (props) => <DateInput {...props} />),
  field('endsOn', 'Back on', (props) => <DateInput {...props} />),
  field('reason', 'Reason', (props) => <TextInput {...props} />, { wide: true }),
];

function NewTerm({ values }: { values: Hold }): ReactNode {
  const termEnd = useRecord('customers', values.customer)?.termEnd;
  const days = isCalendarDate(values.startsOn) && isCalendarDate(values.endsOn) ? daysOf(values) : 0;
  if (!termEnd || days <= 0) return null;
  return (
    <Notice tone="info">
      The term grows by {formatCount(days, 'day')}, to <DateText date={addDays(termEnd, days)} />.
    </Notice>
  );
}

function HoldActions({ hold, today }: { hold: Hold; today: CalendarDate }): ReactNode {
  const [submit] = useWrite();
  const endNow = (): Promise<boolean> =>
    submit(editOf('holds', hold, { endsOn: today }), { label: 'End a hold', done: 'The hold has ended' });
  const cancel = (): Promise<boolean> =>
    submit(
      { kind: 'delete', collection: 'holds', record: hold.id },
      { label: 'Cancel a hold', done: 'The hold is cancelled' },
    );
  if (!useMay(EDITORS)) return null;
  return (
    <>
      {hold.status === 'running' && hold.startsOn < today && (
        <Button onClick={() => void endNow()}>End today</Button>
      )}
      <AskFirst
        question="Cancel this hold?"
        consequence={`The ${formatCount(daysOf(hold), 'day')} that it added to its term are taken off again.`}
        action="Cancel the hold"
        onConfirm={cancel}
      >
        <Button type="text">Cancel</Button>
      </AskFirst>
    </>
  );
}

export function Holds({ customer }: { customer: Customer }): ReactNode {
  const today = useToday();
  const view = useRows({
    collection: 'holds',
    where: [is('customer', customer.id)],
    sort: ['-startsOn'],
    perPage: 100,
  });
  const form: FormDefinition<Hold> = {
    sections: [{ fields: FIELDS }],
    rules: HOLD_RULES,
    problems: (hold) =>
      hold.startsOn && hold.endsOn
        ? holdProblems(hold, view.rows ?? [], customer)
        : missing(hold, 'startsOn', 'endsOn'),
    creation: { title: 'Put on hold', initial: () => ({ customer: customer.id, startsOn: today }) },
    Remarks: NewTerm,
  };
  const add = isRunning(customer) && (
    <FormButton title="Put on hold" type="text" collection="holds" form={form} seed={customer.id} />
  );
  return (
    <Section title="Holds" actions={add}>
      <Lines view={view} whenEmpty="None. A hold pauses introductions and extends the term.">
        {(hold) => (
          <>
            <span>
              <DateText date={hold.startsOn} /> to <DateText date={hold.endsOn} />
              <span className={styles.soft}>
                {[formatCount(daysOf(hold), 'day'), hold.reason].filter(Boolean).join(' · ')}
              </span>
            </span>
            <Tag tone={hold.status === 'running' ? 'warning' : 'neutral'}>{capitalise(hold.status)}</Tag>
            <HoldActions hold={hold} today={today} />
          </>
        )}
      </Lines>
    </Section>
  );
}
