import BellOutlined from '@ant-design/icons/BellOutlined';
import BulbOutlined from '@ant-design/icons/BulbOutlined';
import CloudServerOutlined from '@ant-design/icons/CloudServerOutlined';
import DashboardOutlined from '@ant-design/icons/DashboardOutlined';
import DesktopOutlined from '@ant-design/icons/DesktopOutlined';
import GiftOutlined from '@ant-design/icons/GiftOutlined';
import HeartOutlined from '@ant-design/icons/HeartOutlined';
import HomeOutlined from '@ant-design/icons/HomeOutlined';
import IdcardOutlined from '@ant-design/icons/IdcardOutlined';
import SwapOutlined from '@ant-design/icons/SwapOutlined';
import TeamOutlined from '@ant-design/icons/TeamOutlined';
import ThunderboltOutlined from '@ant-design/icons/ThunderboltOutlined';
import UsergroupAddOutlined from '@ant-design/icons/UsergroupAddOutlined';
import type { ComponentType } from 'react';
import { OWNERS, type Role } from '@/domain/account';
import type { PagePath } from '@/protocol/pages';

interface Section {
  title?: string;
  /** `roles` narrows who sees the link to a page that anyone may open. */
  links: { path: PagePath; label: string; Icon: ComponentType; roles?: readonly Role[] }[];
}

/** The sidebar. Each account sees the links whose routes its role may open. */
export const NAVIGATION: readonly Section[] = [
  {
    links: [
      { path: '/', label: 'Home', Icon: HomeOutlined },
      { path: '/cockpit', label: 'Cockpit', Icon: DashboardOutlined },
      { path: '/livefeed', label: 'Live feed', Icon: ThunderboltOutlined },
    ],
  },
  {
    title: 'Library',
    links: [
      { path: '/library/profiles', label: 'Profiles', Icon: TeamOutlined },
      { path: '/library/customers', label: 'Customers', Icon: IdcardOutlined },
      { path: '/library/suggestions', label: 'Suggestions', Icon: BulbOutlined },
      { path: '/library/swipes', label: 'Swipes', Icon: SwapOutlined },
      { path: '/library/matches', label: 'Matches', Icon: HeartOutlined },
    ],
  },
  {
    title: 'Agency',
    links: [
      { path: '/team', label: 'Team', Icon: UsergroupAddOutlined },
      { path: '/packages', label: 'Packages', Icon: GiftOutlined },
      { path: '/displays', label: 'Displays', Icon: DesktopOutlined },
      { path: '/alerts', label: 'Alerts', Icon: BellOutlined },
      { path: '/system', label: 'System', Icon: CloudServerOutlined, roles: OWNERS },
    ],
  },
];
