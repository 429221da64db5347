import { Collapse, Tabs } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Example, Guide } from '@/features/demo/guide/Guide';
import { ProfileFacts } from '@/features/demo/people/ProfileViews';
import { ANNAS_STORY, LATEST } from '@/features/demo/samples/events';
import { ANNA } from '@/features/demo/samples/people';
import { EventList } from '@/features/demo/samples/Samples';
import { Panel, PanelGrid } from '@/ui/layout/Panel';
import { Empty } from '@/ui/states/States';

const TABS = [
  { key: 'profile', label: 'Profile', children: <ProfileFacts profile={ANNA} /> },
  { key: 'history', label: 'History', children: <EventList events={ANNAS_STORY.slice(0, 5)} /> },
  { key: 'notes', label: 'Notes', children: <Empty title="No notes yet" /> },
];

const INTERVIEW = [
  ['What is she looking for?', 'Someone curious, who has a life of his own and room in it for a family.'],
  ['What would rule someone out?', 'Smoking, and living more than 50 km away.'],
  ['What does a good weekend look like?', 'A long walk on Saturday, and her quartet on Sunday morning.'],
].map(([label, children], key) => ({ key, label, children }));

export default function PanelPage(): ReactNode {
  return (
    <Guide>
      <Panel
        title="Rows from edge to edge"
        aside={<Link href="/demo/pages/timeline">See a whole story</Link>}
        footer="Its footer holds a pager or a total."
        flush
      >
        <EventList events={LATEST.slice(0, 3)} />
      </Panel>
      <PanelGrid>
        <Example title="Sides of one record" uses="Tabs">
          <Tabs items={TABS} />
        </Example>
        <Example title="Long answers" uses="Collapse">
          <Collapse items={INTERVIEW} defaultActiveKey={0} />
        </Example>
      </PanelGrid>
    </Guide>
  );
}
