import PrinterOutlined from '@ant-design/icons/PrinterOutlined';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import type { Customer } from '@/domain/customer';
import type { Id } from '@/domain/ids';
import { type EntryKind, entryProblems, type LedgerEntry, standingUses } from '@/domain/ledger';
import { is } from '@/domain/query';
import { ENTRY_RULES } from '@/domain/validation/deskRules';
import { missing } from '@/domain/validation/rules';
import { fieldsOf, type FormDefinition, type FormField } from '@/records/definition';
import styles from '@/records/drawer/Section.module.css';
import { FormButton } from '@/records/form/FormButton';
import { Section } from '@/records/drawer/Section';
import { useAppSelector, useRows, useToday } from '@/store/hooks';
import { DateInput } from '@/ui/form/DateInput';
import type { ControlProps } from '@/ui/form/Field';
import { ChoiceInput, NumberInput, TextInput } from '@/ui/form/inputs';
import { Awaited } from '@/ui/states/Awaited';
import { LedgerTable } from './LedgerTable';
import { Statement } from './Statement';

const MOST_LINES = 1000;

const field = fieldsOf<LedgerEntry>();

const count = (hint?: string): FormField<LedgerEntry> =>
  field('count', 'Credits', (props) => <NumberInput {...(props as ControlProps<number | string>)} />, {
    hint,
  });
const DATE = field('date', 'Date', (props) => <DateInput {...props} />);
const REASON = field('reason', 'Reason', (props) => <TextInput {...props} autoFocus />, {
  wide: true,
  hint: 'It is printed on their ledger.',
});

function PartnerPicker({ partners, ...props }: ControlProps<Id> & { partners: readonly Id[] }): ReactNode {
  const people = useAppSelector((state) => state.people);
  const choices = partners.map((value) => ({ value, label: people[value]?.name ?? 'Removed person' }));
  return <ChoiceInput {...props} choices={choices} placeholder="No particular one" />;
}

function EntryButtons({ customer, entries }: { customer: Customer; entries: LedgerEntry[] }): ReactNode {
  const date = useToday();
  const partners = standingUses(entries).flatMap(({ partner }) => partner || []);
  const partner = field(
    'partner',
    'For the introduction to',
    (props) => <PartnerPicker {...props} partners={partners} />,
    { wide: true },
  );
  const button = (kind: EntryKind, title: string, fields: FormField<LedgerEntry>[]): ReactNode => {
    const form: FormDefinition<LedgerEntry> = {
      sections: [{ fields: [REASON, ...fields] }],
      rules: ENTRY_RULES,
      problems: (entry) => ({ ...entryProblems(entries, entry), ...missing(entry, 'reason') }),
      creation: { title, initial: () => ({ customer: customer.id, kind, date }) },
    };
    return <FormButton title={title} collection="ledger" form={form} seed={customer.id + kind} />;
  };
  return (
    <div className={styles.buttons}>
      {customer.used > customer.returned &&
        button('returned', 'Return a credit', [count(), DATE, ...(partners.length > 0 ? [partner] : [])])}
      {customer.owed > 0 && button('used', 'Use a credit', [count('For introductions made elsewhere'), DATE])}
      {button('granted', 'Grant credits', [count('A negative number takes some back'), DATE])}
    </div>
  );
}

export function LedgerTab({ row }: { row: Customer }): ReactNode {
  // In the order of entry, which is the one in which the balance never falls below zero.
  const { rows, failure } = useRows({
    collection: 'ledger',
    where: [is('customer', row.id)],
    sort: ['created'],
    perPage: MOST_LINES,
  });
  if (!rows) return <Awaited what="The ledger" failure={failure} />;
  const print = (
    <Button icon={<PrinterOutlined aria-hidden />} onClick={() => window.print()}>
      Print
    </Button>
  );
  return (
    <Section title="Introductions" actions={print}>
      <LedgerTable entries={rows} />
      <EntryButtons customer={row} entries={rows} />
      <Statement customer={row} entries={rows} />
    </Section>
  );
}
