import { OWNERS } from '@/domain/account';
import { COLLECTION_NAMES, COLLECTIONS } from '@/domain/collections';
import { type Customer, CUSTOMER_STATUSES } from '@/domain/customer';
import { atRisk, awake, ending, overdue, USED_UP } from '@/domain/desk/agenda';
import { CHANGES, eventType } from '@/domain/event';
import { CREDIT_RULES } from '@/domain/package';
import type { CalendarDate } from '@/domain/time';
import { CUSTOMER_RULES } from '@/domain/validation/deskRules';
import { creditRuleField, rhythmField } from '@/features/desk/packages/termFields';
import { staffColumn, statusColumn } from '@/records/columns';
import { fieldsOf, type ListDefinition } from '@/records/definition';
import { choiceFilter, daysFilter, staffFilter } from '@/records/filters';
import { SetStatus } from '@/records/list/SetStatus';
import { SOURCE_FIELD } from '@/records/people/lead';
import { StaffPicker } from '@/records/people/StaffPicker';
import { NextDue, Owed } from '@/records/people/standing';
import { DateInput } from '@/ui/form/DateInput';
import type { ControlProps } from '@/ui/form/Field';
import { ChoiceInput } from '@/ui/form/inputs';
import { PersonChip } from '@/ui/people/PersonChip';
import { PersonName } from '@/ui/people/PersonName';
import type { Column } from '@/ui/table/columns';
import { DateText } from '@/ui/time/Times';
import { MoveCustomers } from './assignment';
import { ContractOverview } from './ContractOverview';
import { CustomerActions } from './CustomerActions';
import { CustomersHeader } from './CustomersHeader';
import { LedgerTab } from './LedgerTab';

const dateColumn = (name: 'termEnd' | 'nextDue', title: string): Column<Customer> => ({
  key: name,
  title,
  width: 108,
  cell: (customer) => customer[name] && <DateText date={customer[name]} />,
  sortBy: [name],
});

const ATTENTION = [
  { value: 'overdue', label: 'Overdue', conditions: overdue },
  { value: 'risk', label: 'At risk', conditions: atRisk },
  { value: 'ending', label: 'Contract ending', conditions: ending },
  {
    value: 'used-up',
    label: 'Out of introductions',
    conditions: (today: CalendarDate) => [...USED_UP, awake(today)],
  },
];

const CONTRACT_EVENTS = COLLECTION_NAMES.filter(
  (name) => name === 'customers' || COLLECTIONS[name].ofContract,
).flatMap((collection) => CHANGES.map((change) => eventType(collection, change)));

const field = fieldsOf<Customer>();

/** A hold needs its dates, and a lost lead its reason. */
const CHOSEN_STATUSES = CUSTOMER_STATUSES.filter((status) => status !== 'on hold' && status !== 'lost');

export const CUSTOMER_LIST: ListDefinition<'customers'> = {
  collection: 'customers',
  title: 'Customers',
  description: 'Customers and leads, and what each is owed.',
  columns: [
    {
      key: 'name',
      title: 'Name',
      width: 176,
      stacked: 'title',
      cell: (row) => <PersonChip id={row.profile} />,
      sortBy: ['profile.sortName'],
    },
    { ...statusColumn('status', 'Status'), width: 116 },
    { ...staffColumn('matchmaker', 'Matchmaker'), width: 150, sortBy: ['matchmaker.name'], minor: true },
    {
      key: 'package',
      title: 'Package',
      width: 96,
      cell: (row) => row.packageName,
      sortBy: ['packageName'],
      minor: true,
    },
    {
      key: 'owed',
      title: 'Owed',
      width: 128,
      cell: (row) => row.granted > 0 && <Owed row={row} />,
      sortBy: ['owed'],
      descendingFirst: true,
    },
    { ...dateColumn('nextDue', 'Next due'), width: 140, cell: (row) => row.nextDue && <NextDue row={row} /> },
    dateColumn('termEnd', 'Term ends'),
    { key: 'source', title: 'Source', width: 140, cell: (row) => <bdi>{row.source}</bdi>, optional: true },
  ],
  defaultSort: { key: 'name', descending: false },
  tabs: { field: 'status', values: CUSTOMER_STATUSES },
  filters: [
    choiceFilter(
      'attention',
      'Needs attention',
      ATTENTION.map(({ value, label }) => ({ value, label })),
      (chosen, { today }) =>
        ATTENTION.flatMap(({ value, conditions }) => (value === chosen ? conditions(today) : [])),
    ),
    staffFilter('matchmaker', 'Matchmaker'),
    daysFilter('nextDue', 'Next due', 'date'),
    daysFilter('termEnd', 'Term ends', 'date'),
    choiceFilter('creditRule', 'Credit used at', CREDIT_RULES),
  ],
  whenEmpty: 'Someone in the pool becomes a customer when they buy a package.',
  HeaderActions: CustomersHeader,
  BulkActions: (selection) => (
    <>
      <MoveCustomers {...selection} />
      <SetStatus {...selection} collection="customers" statuses={CHOSEN_STATUSES} />
    </>
  ),
  nameOf: (row) => <PersonName id={row.profile} />,
  Overview: ContractOverview,
  recordTabs: [{ key: 'ledger', label: 'Ledger', Tab: LedgerTab }],
  RecordActions: CustomerActions,
  historyOf: ({ profile }) => ({ person: profile, types: CONTRACT_EVENTS }),
  form: {
    rules: CUSTOMER_RULES,
    sections: [
      {
        fields: [
          field('matchmaker', 'Matchmaker', (props) => <StaffPicker {...props} />, {
            show: (id) => id && <PersonChip id={id} staff />,
          }),
          field('status', 'Status', (props) => (
            <ChoiceInput {...(props as ControlProps<string>)} choices={CHOSEN_STATUSES} required />
          )),
          field('termStart', 'Term starts', (props) => <DateInput {...props} />),
          field('termEnd', 'Term ends', (props) => <DateInput {...props} />),
          rhythmField<Customer>(),
          creditRuleField<Customer>(),
          SOURCE_FIELD,
        ],
      },
    ],
  },
  removal: {
    roles: OWNERS,
    Consequences: () =>
      'A contract goes with its ledger, holds, tasks and suggestions. The profile and its matches stay. Sales and payments stay in your sums, without the person and the signed contract. What is unpaid is waived. To keep the record, set its status to cancelled instead.',
  },
};
