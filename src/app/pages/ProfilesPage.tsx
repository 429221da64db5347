import { type ReactNode, useMemo } from 'react';
import { LinkTab } from '@/features/links/LinkTab';
import { GoneProfile } from '@/features/privacy/GoneProfile';
import { PrivacyTab } from '@/features/privacy/PrivacyTab';
import { useProfileList } from '@/features/profiles/useProfileList';
import type { ListDefinition } from '@/records/definition';
import { LibraryPage } from '@/records/LibraryPage';

const MORE_TABS: NonNullable<ListDefinition<'profiles'>['recordTabs']> = [
  { key: 'link', label: 'Link', Tab: ({ row }) => <LinkTab profile={row.id} /> },
  { key: 'privacy', label: 'Privacy', Tab: PrivacyTab },
];

export default function ProfilesPage(): ReactNode {
  const profiles = useProfileList();
  const list = useMemo(
    () => ({ ...profiles, recordTabs: [...(profiles.recordTabs ?? []), ...MORE_TABS], Gone: GoneProfile }),
    [profiles],
  );
  return <LibraryPage list={list} />;
}
