import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { MONEY_READERS } from '@/domain/account';
import { LedgerTab } from '@/features/desk/customers/LedgerTab';
import { PersonContract } from '@/features/desk/customers/PersonContract';
import { PersonMatches } from '@/features/desk/matches/PersonMatches';
import { LinkTab } from '@/features/links/LinkTab';
import { MessagesTab } from '@/features/messages/MessagesTab';
import { MoneyTab } from '@/features/money/MoneyTab';
import { PersonLayout, type PersonParts } from '@/features/people/PersonLayout';
import { Pitches } from '@/features/people/Pitches';
import { PrivacyTab } from '@/features/privacy/PrivacyTab';
import { AnswersTab } from '@/features/profiles/AnswersTab';
import { Details } from '@/features/profiles/Details';
import { PhotosTab } from '@/features/profiles/PhotosTab';
import { Tasks } from '@/records/tasks/Tasks';
import { WithProfile } from './WithProfile';

/** A capability adds its section or its tab with one line. */
const PARTS: PersonParts = {
  Details,
  sections: [
    // From what a caller most likely asks about, to the least.
    PersonMatches,
    Pitches,
    ({ profile }) => <Tasks person={profile.id} />,
    PersonContract,
  ],
  tabs: [
    { key: 'photos', label: 'Photos', Tab: PhotosTab },
    { key: 'answers', label: 'Answers', Tab: AnswersTab },
    { key: 'ledger', label: 'Ledger', OfContract: LedgerTab },
    { key: 'money', label: 'Money', OfContract: MoneyTab, roles: MONEY_READERS },
    { key: 'messages', label: 'Messages', Tab: ({ row }) => <MessagesTab profile={row.id} /> },
    { key: 'link', label: 'Link', Tab: ({ row }) => <LinkTab profile={row.id} /> },
    { key: 'privacy', label: 'Privacy', Tab: PrivacyTab },
  ],
};

export default function PersonPage(): ReactNode {
  const show = useSearchParams()[0].get('show');
  return <WithProfile>{(profile) => <PersonLayout profile={profile} show={show} {...PARTS} />}</WithProfile>;
}
