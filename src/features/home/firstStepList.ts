import { EDITORS, OWNERS, type Role } from '@/domain/account';
import type { Id } from '@/domain/ids';
import { listLink, workbenchLink } from '@/ui/navigation/links';

export interface Step {
  title: string;
  text: string;
  done: boolean;
  /** The steps after it do not wait for it. */
  optional?: true;
  action: string;
  href: string;
  roles: readonly Role[];
}

export interface Progress {
  hasName: boolean;
  hasMail: boolean;
  hasPackage: boolean;
  hasPeople: boolean;
  /** Whether anyone in the pool could be proposed. */
  hasConsent: boolean;
  firstCustomer: Id | undefined;
}

export const stepsFor = (progress: Progress): Step[] => [
  {
    title: 'Name your agency',
    text: 'Clients see the name in every mail. Check the time zone and the currency too.',
    done: progress.hasName,
    action: 'Open the agency’s details',
    href: '/team',
    roles: OWNERS,
  },
  {
    title: 'Connect your mail',
    text: 'Until you do, Matchdeck gives you each message to send yourself. The admin’s sign-in starts out the same as the first owner’s.',
    done: progress.hasMail,
    optional: true,
    action: 'Enter a mail server',
    href: '/system?section=mail',
    roles: OWNERS,
  },
  {
    title: 'Say what you sell',
    text: 'A package is a price, a number of introductions, a term and a rhythm.',
    done: progress.hasPackage,
    action: 'Add a package',
    href: '/packages',
    roles: OWNERS,
  },
  {
    title: 'Bring in your people',
    text: 'Everyone who could be introduced, paying or not. Import your spreadsheet, or type them in under Profiles.',
    done: progress.hasPeople,
    action: 'Import a file',
    href: '/import',
    roles: EDITORS,
  },
  {
    title: 'Record their consent',
    text: 'Nobody is proposed without it. If they have agreed already, record it for all of them at once.',
    done: progress.hasConsent,
    action: 'Record consent',
    href: listLink('suggestions', { record: 'consent' }),
    roles: OWNERS,
  },
  {
    title: 'Sign your first customer',
    text: 'From then on, this page tells you each morning who is due and what is owed.',
    done: progress.firstCustomer !== undefined,
    action: 'Sell a package',
    href: listLink('customers', { new: 1 }),
    roles: EDITORS,
  },
  {
    title: 'Pitch a candidate',
    text: 'Choose from the ranked pool, write why you thought of them, and ask one of the two.',
    done: false,
    action: 'Find candidates',
    href: progress.firstCustomer ? workbenchLink(progress.firstCustomer) : listLink('suggestions'),
    roles: EDITORS,
  },
];
