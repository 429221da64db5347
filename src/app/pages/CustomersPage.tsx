import { MONEY_READERS } from '@/domain/account';
import { CUSTOMER_LIST } from '@/features/desk/customers/customerList';
import { LinkTab } from '@/features/links/LinkTab';
import { MessagesTab } from '@/features/messages/MessagesTab';
import { MoneyTab } from '@/features/money/MoneyTab';
import { libraryPage } from '@/records/LibraryPage';
import { Notes } from '@/records/people/Notes';

export default libraryPage({
  ...CUSTOMER_LIST,
  recordTabs: [
    ...(CUSTOMER_LIST.recordTabs ?? []),
    { key: 'money', label: 'Money', Tab: MoneyTab, roles: MONEY_READERS },
    { key: 'messages', label: 'Messages', Tab: ({ row }) => <MessagesTab profile={row.profile} /> },
    { key: 'link', label: 'Link', Tab: ({ row }) => <LinkTab profile={row.profile} /> },
    { key: 'notes', label: 'Notes', Tab: ({ row }) => <Notes profile={row.profile} /> },
  ],
});
