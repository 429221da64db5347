import { type ReactNode, useState } from 'react';
import type { Evening } from '@/domain/evenings/evening';
import type { Id } from '@/domain/ids';
import { capitalise } from '@/domain/text';
import { Page } from '@/ui/layout/Page';
import { LinkButton } from '@/ui/navigation/LinkButton';
import { eveningLink } from '@/ui/navigation/links';
import { LinkTabs } from '@/ui/navigation/LinkTabs';
import { Awaited } from '@/ui/states/Awaited';
import { Empty } from '@/ui/states/States';
import { CardGrid } from './CardGrid';
import { EveningActions } from './EveningActions';
import { Guests } from './Guests';
import { Results } from './Results';
import { Rounds } from './Rounds';
import { type Night, useNight } from './useNight';
import { EveningTag, WhenAndWhere } from './wording';

const TABS = { guests: Guests, rounds: Rounds, cards: CardGrid, results: Results };

type Tab = keyof typeof TABS;

const NAMES = Object.keys(TABS) as Tab[];

const USUAL_TAB: Record<Evening['status'], Tab> = {
  planned: 'guests',
  running: 'rounds',
  closed: 'results',
  released: 'results',
};

function Opened({ night, tab }: { night: Night; tab: string | null }): ReactNode {
  const { evening } = night;
  // Chosen once, so that the page does not change under the host when a colleague starts a round.
  const [usual] = useState(USUAL_TAB[evening.status] ?? 'guests');
  const current = NAMES.find((name) => name === tab) ?? usual;
  const Shown = TABS[current];
  return (
    <Page
      title={evening.name}
      description={
        <>
          <WhenAndWhere {...evening} /> <EveningTag status={evening.status} />
        </>
      }
      actions={<EveningActions night={night} />}
    >
      <LinkTabs
        label="Parts of the evening"
        tabs={NAMES.map((name) => ({
          label: capitalise(name),
          href: eveningLink(evening.id, name),
          current: name === current,
        }))}
      />
      <Shown night={night} />
    </Page>
  );
}

export function EveningView({ id, tab }: { id: Id; tab: string | null }): ReactNode {
  const { night, failure } = useNight(id);
  if (night) return <Opened night={night} tab={tab} />;
  if (night === undefined) return <Awaited what="This evening" failure={failure} />;
  return (
    <Empty title="There is no such evening" action={<LinkButton href="/evenings">All evenings</LinkButton>} />
  );
}
