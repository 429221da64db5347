import ApiOutlined from '@ant-design/icons/ApiOutlined';
import BarChartOutlined from '@ant-design/icons/BarChartOutlined';
import BellOutlined from '@ant-design/icons/BellOutlined';
import BulbOutlined from '@ant-design/icons/BulbOutlined';
import CalendarOutlined from '@ant-design/icons/CalendarOutlined';
import CloudServerOutlined from '@ant-design/icons/CloudServerOutlined';
import CoffeeOutlined from '@ant-design/icons/CoffeeOutlined';
import DashboardOutlined from '@ant-design/icons/DashboardOutlined';
import DesktopOutlined from '@ant-design/icons/DesktopOutlined';
import FormOutlined from '@ant-design/icons/FormOutlined';
import GiftOutlined from '@ant-design/icons/GiftOutlined';
import HeartOutlined from '@ant-design/icons/HeartOutlined';
import HomeOutlined from '@ant-design/icons/HomeOutlined';
import IdcardOutlined from '@ant-design/icons/IdcardOutlined';
import ImportOutlined from '@ant-design/icons/ImportOutlined';
import InboxOutlined from '@ant-design/icons/InboxOutlined';
import LayoutOutlined from '@ant-design/icons/LayoutOutlined';
import MailOutlined from '@ant-design/icons/MailOutlined';
import MergeCellsOutlined from '@ant-design/icons/MergeCellsOutlined';
import PhoneOutlined from '@ant-design/icons/PhoneOutlined';
import ReadOutlined from '@ant-design/icons/ReadOutlined';
import SwapOutlined from '@ant-design/icons/SwapOutlined';
import TeamOutlined from '@ant-design/icons/TeamOutlined';
import ThunderboltOutlined from '@ant-design/icons/ThunderboltOutlined';
import UsergroupAddOutlined from '@ant-design/icons/UsergroupAddOutlined';
import WalletOutlined from '@ant-design/icons/WalletOutlined';
import type { ComponentType } from 'react';
import { type Account, OWNERS, type Role } from '@/domain/account';
import type { PagePath } from '@/protocol/pages';
import { ROUTES } from './routes';
import { mayOpen } from './routing/route';

interface PageLink {
  path: PagePath;
  label: string;
  Icon: ComponentType;
  /** Narrows who sees the link to a page that anyone may open. */
  roles?: readonly Role[];
  onlyInDemo?: true;
  /** Typed after "g", it opens the page. */
  letter?: string;
}

export interface Section {
  title?: string;
  /** Out of the way of the daily work: closed unless one of its pages is open. */
  folds?: true;
  links: PageLink[];
}

const NAVIGATION: readonly Section[] = [
  {
    links: [
      { path: '/', label: 'Home', Icon: HomeOutlined, letter: 'h' },
      { path: '/diary', label: 'Diary', Icon: CalendarOutlined, letter: 'y' },
      { path: '/leads', label: 'Leads', Icon: PhoneOutlined, letter: 'l' },
      { path: '/mailbox', label: 'Clients’ mailbox', Icon: MailOutlined, onlyInDemo: true },
      { path: '/applications', label: 'Applications', Icon: InboxOutlined },
      { path: '/evenings', label: 'Evenings', Icon: CoffeeOutlined, letter: 'e' },
      { path: '/reports', label: 'Reports', Icon: BarChartOutlined, letter: 'r' },
      { path: '/cockpit', label: 'Cockpit', Icon: DashboardOutlined, letter: 'c' },
      { path: '/livefeed', label: 'Live feed', Icon: ThunderboltOutlined, letter: 'f' },
    ],
  },
  {
    title: 'Library',
    links: [
      { path: '/library/profiles', label: 'Profiles', Icon: TeamOutlined, letter: 'p' },
      { path: '/library/customers', label: 'Customers', Icon: IdcardOutlined, letter: 'u' },
      { path: '/library/suggestions', label: 'Suggestions', Icon: BulbOutlined, letter: 's' },
      { path: '/library/swipes', label: 'Swipes', Icon: SwapOutlined, letter: 'w' },
      { path: '/library/matches', label: 'Matches', Icon: HeartOutlined, letter: 'm' },
      { path: '/payments', label: 'Payments', Icon: WalletOutlined },
    ],
  },
  {
    title: 'Settings',
    folds: true,
    links: [
      { path: '/team', label: 'Team', Icon: UsergroupAddOutlined, letter: 't' },
      { path: '/packages', label: 'Packages', Icon: GiftOutlined },
      { path: '/templates', label: 'Templates', Icon: MailOutlined },
      { path: '/questions', label: 'Questions', Icon: FormOutlined },
      { path: '/scenes', label: 'Scenes', Icon: LayoutOutlined },
      { path: '/displays', label: 'Displays', Icon: DesktopOutlined },
      { path: '/alerts', label: 'Alerts', Icon: BellOutlined, letter: 'a' },
      { path: '/import', label: 'Import', Icon: ImportOutlined },
      { path: '/duplicates', label: 'Duplicates', Icon: MergeCellsOutlined },
      { path: '/webhooks', label: 'Webhooks', Icon: ApiOutlined },
      { path: '/system', label: 'System', Icon: CloudServerOutlined, roles: OWNERS },
    ],
  },
  {
    title: 'Help',
    links: [{ path: '/documentation', label: 'Manual', Icon: ReadOutlined, letter: 'd' }],
  },
];

/** The sidebar of an account: the links whose routes its role may open. */
export const sectionsFor = (account: Account | null, isDemo = false): Section[] =>
  NAVIGATION.map(({ links, ...section }) => ({
    ...section,
    links: links.filter(
      (link) => (isDemo || !link.onlyInDemo) && mayOpen({ ...ROUTES[link.path], ...link }, account),
    ),
  })).filter(({ links }) => links.length > 0);
