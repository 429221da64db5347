import { type Customer, CUSTOMER_STATUSES } from '@/domain/customer';
import { personColumn, staffColumn, statusColumn, timeColumn } from '@/features/library/columns';
import { libraryPage } from '@/features/library/LibraryPage';
import type { Column } from '@/ui/table/columns';
import { DateText } from '@/ui/time/Times';

const termColumn = (field: 'termStart' | 'termEnd', title: string): Column<Customer> => ({
  key: field,
  title,
  width: 116,
  cell: (customer) => customer[field] && <DateText date={customer[field]} />,
  sortBy: [field],
});

export default libraryPage({
  collection: 'customers',
  title: 'Customers',
  description: 'People with a contract, and who looks after them.',
  columns: [
    { ...personColumn('profile', 'Name'), key: 'name', sortBy: ['profile.sortName'] },
    statusColumn('status', 'Status'),
    { ...staffColumn('matchmaker', 'Matchmaker'), sortBy: ['matchmaker.name'] },
    { ...termColumn('termStart', 'Term starts'), minor: true },
    termColumn('termEnd', 'Term ends'),
    timeColumn('created', 'Added'),
  ],
  defaultSort: { key: 'created', descending: true },
  tabs: { field: 'status', values: CUSTOMER_STATUSES },
  whenEmpty: 'Someone in the pool becomes a customer when they take a contract.',
  nameOf: () => 'Customer',
});
