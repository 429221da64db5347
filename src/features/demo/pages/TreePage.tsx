import { Button, Tree, type TreeDataNode } from 'antd';
import { type Key, type ReactNode, useState } from 'react';
import type { Id } from '@/domain/ids';
import type { Profile } from '@/domain/profile';
import { Example, Guide } from '@/features/demo/guide/Guide';
import { ProfileFacts } from '@/features/demo/people/ProfileViews';
import { ANNA, CITIES, MARIA, PEOPLE, SAMUEL } from '@/features/demo/samples/people';
import { PanelGrid } from '@/ui/layout/Panel';
import { Inline } from '@/ui/request/Layouts';

const MATCHMAKERS = [MARIA, SAMUEL];
const CUSTOMERS = PEOPLE.slice(0, 8);

const branch = (key: string, title: string, people: readonly Profile[]): TreeDataNode => ({
  key,
  title: `${title} (${people.length})`,
  children: people.map(({ id, name }) => ({ key: id, title: name })),
});

const BY_CITY = CITIES.map((city) =>
  branch(
    city,
    city,
    PEOPLE.filter((person) => person.city === city),
  ),
);

function Caseloads(): ReactNode {
  const [matchmakerOf, setMatchmakerOf] = useState<Record<Id, Id>>(
    Object.fromEntries(CUSTOMERS.map(({ id }, place) => [id, place < 5 ? MARIA.id : SAMUEL.id])),
  );
  const [ticked, setTicked] = useState<Key[]>([]);
  const chosen = CUSTOMERS.filter(({ id }) => ticked.includes(id));
  const handOver = (to: Id): void => {
    setMatchmakerOf({ ...matchmakerOf, ...Object.fromEntries(chosen.map(({ id }) => [id, to])) });
    setTicked([]);
  };
  return (
    <>
      <Tree
        aria-label="Customers by matchmaker"
        checkable
        selectable={false}
        defaultExpandAll
        treeData={MATCHMAKERS.map(({ id, name }) =>
          branch(
            id,
            name,
            CUSTOMERS.filter((customer) => matchmakerOf[customer.id] === id),
          ),
        )}
        checkedKeys={ticked}
        onCheck={(_, { checkedNodes }) => setTicked(checkedNodes.map(({ key }) => key))}
      />
      <Inline>
        {MATCHMAKERS.map(({ id, name }) => (
          <Button
            key={id}
            disabled={chosen.every((customer) => matchmakerOf[customer.id] === id)}
            onClick={() => handOver(id)}
          >
            Hand to {name}
          </Button>
        ))}
      </Inline>
    </>
  );
}

export default function TreePage(): ReactNode {
  const [shown, setShown] = useState(ANNA);
  return (
    <Guide>
      <PanelGrid>
        <Example title="Tick customers to hand them over" uses="Tree">
          <Caseloads />
        </Example>
        <Example title="The pool by city" uses="Tree">
          <Tree
            aria-label="People by city"
            showLine
            treeData={BY_CITY}
            defaultExpandedKeys={[ANNA.city]}
            expandAction="click"
            selectedKeys={[shown.id]}
            onSelect={([key]) => setShown(PEOPLE.find(({ id }) => id === key) ?? shown)}
          />
          <strong>{shown.name}</strong>
          <ProfileFacts profile={shown} />
        </Example>
      </PanelGrid>
    </Guide>
  );
}
