import { type ReactNode, useMemo } from 'react';
import { InviteToEvening } from '@/features/evenings/InviteToEvening';
import { LinkTab } from '@/features/links/LinkTab';
import { MessagesTab } from '@/features/messages/MessagesTab';
import { WriteToSelection } from '@/features/messages/WriteToSelection';
import { GoneProfile } from '@/features/privacy/GoneProfile';
import { PrivacyTab } from '@/features/privacy/PrivacyTab';
import { ProfileBulkActions } from '@/features/profiles/ProfileBulkActions';
import { useProfileList } from '@/features/profiles/useProfileList';
import type { ListDefinition, Selection } from '@/records/definition';
import { LibraryPage } from '@/records/LibraryPage';

const MORE_TABS: NonNullable<ListDefinition<'profiles'>['recordTabs']> = [
  { key: 'messages', label: 'Messages', Tab: ({ row }) => <MessagesTab profile={row.id} /> },
  { key: 'link', label: 'Link', Tab: ({ row }) => <LinkTab profile={row.id} /> },
  { key: 'privacy', label: 'Privacy', Tab: PrivacyTab },
];

const BulkActions = (selection: Selection): ReactNode => (
  <>
    <ProfileBulkActions {...selection} />
    <WriteToSelection {...selection} />
    <InviteToEvening {...selection} />
  </>
);

export default function ProfilesPage(): ReactNode {
  const profiles = useProfileList();
  const list = useMemo(
    () => ({
      ...profiles,
      recordTabs: [...(profiles.recordTabs ?? []), ...MORE_TABS],
      Gone: GoneProfile,
      BulkActions,
    }),
    [profiles],
  );
  return <LibraryPage list={list} />;
}
