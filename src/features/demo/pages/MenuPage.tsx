import { Breadcrumb, Button, Dropdown, Menu, type MenuProps } from 'antd';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { STEPS } from '@/features/demo/booking/booking';
import { BookingFlow } from '@/features/demo/booking/BookingFlow';
import { CONTENTS } from '@/features/demo/guide/contents';
import { Example, Guide, useSay } from '@/features/demo/guide/Guide';
import { ProfileCard } from '@/features/demo/people/ProfileViews';
import { CLARA } from '@/features/demo/samples/people';
import { PanelGrid } from '@/ui/layout/Panel';
import { navigate } from '@/ui/navigation/navigate';
import { Hint } from '@/ui/request/Layouts';

const GUIDE_MENU: MenuProps = {
  items: Object.entries(CONTENTS).map(([group, pages]) => ({
    key: group,
    label: group,
    children: pages.map(([key, label]) => ({ key, label })),
  })),
  selectedKeys: ['menu'],
  onClick: ({ key }) => navigate(`/demo/${key}`),
};

const ACTIONS = [
  { key: 'A note would be added', label: 'Add a note' },
  { key: 'Her contract would be put on hold', label: 'Put on hold' },
  { key: 'Her contract would be cancelled', label: 'Cancel the contract', danger: true },
];

function RecordMenu(): ReactNode {
  const say = useSay();
  const menu: MenuProps = { items: ACTIONS, onClick: ({ key }) => say(`${key}.`) };
  return (
    <Dropdown trigger={['contextMenu']} menu={menu}>
      <div>
        <ProfileCard profile={CLARA}>
          <Dropdown trigger={['click']} menu={menu}>
            <Button>Actions</Button>
          </Dropdown>
        </ProfileCard>
      </div>
    </Dropdown>
  );
}

export default function MenuPage(): ReactNode {
  const [path] = useLocation();
  const trail = [
    { title: <Link href="/demo/blocks">Style guide</Link> },
    { title: <Link href="/demo/menu">Booking</Link> },
    { title: STEPS.find((step) => step.path === path)?.title },
  ];
  return (
    <Guide>
      <Example title="Book a place at a singles’ evening" uses="Steps">
        <BookingFlow />
      </Example>
      <Example title="A bar and a trail" uses="Menu, Breadcrumb">
        <Menu {...GUIDE_MENU} mode="horizontal" disabledOverflow aria-label="The guide, as a bar" />
        <Breadcrumb items={trail} aria-label="Trail" />
      </Example>
      <PanelGrid>
        <Example title="A menu that unfolds" uses="Menu">
          <Menu {...GUIDE_MENU} mode="inline" style={{ border: 0 }} aria-label="The guide, as a list" />
        </Example>
        <Example title="A record’s actions" uses="Dropdown">
          <RecordMenu />
          <Hint>A right click on the card opens the same menu.</Hint>
        </Example>
      </PanelGrid>
    </Guide>
  );
}
