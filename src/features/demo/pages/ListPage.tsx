import ArrowUpOutlined from '@ant-design/icons/ArrowUpOutlined';
import CloseOutlined from '@ant-design/icons/CloseOutlined';
import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import type { Profile } from '@/domain/profile';
import { Example, Guide } from '@/features/demo/guide/Guide';
import styles from '@/features/demo/guide/Guide.module.css';
import { aboutLine, ProfileCard } from '@/features/demo/people/ProfileViews';
import { BEN, CANDIDATES, HUGO } from '@/features/demo/samples/people';
import { PanelGrid } from '@/ui/layout/Panel';
import { Avatar } from '@/ui/people/Avatar';
import { Item, Items } from '@/ui/request/Layouts';
import { Empty } from '@/ui/states/States';

export default function ListPage(): ReactNode {
  const [shortlist, setShortlist] = useState([BEN, HUGO]);
  const without = (person: Profile): Profile[] => shortlist.filter((other) => other !== person);
  return (
    <Guide>
      <PanelGrid>
        <Example title="Cards: candidates for Anna" uses="Avatar">
          <div className={styles.cards}>
            {CANDIDATES.map((person) => (
              <ProfileCard key={person.id} profile={person}>
                {shortlist.includes(person) ? (
                  <Button type="text" onClick={() => setShortlist(without(person))}>
                    Take off
                  </Button>
                ) : (
                  <Button onClick={() => setShortlist([...shortlist, person])}>Shortlist</Button>
                )}
              </ProfileCard>
            ))}
          </div>
        </Example>
        <Example title="Rows: her shortlist, best first" uses="Items, Item">
          {shortlist.length === 0 && <Empty title="Nobody is shortlisted">Choose from the cards.</Empty>}
          <Items>
            {shortlist.map((person, place) => (
              <Item
                key={person.id}
                picture={<Avatar id={person.id} name={person.name} size="medium" />}
                title={`${place + 1}. ${person.name}`}
                note={aboutLine(person)}
              >
                <Button
                  type="text"
                  aria-label={`Move ${person.name} up`}
                  icon={<ArrowUpOutlined />}
                  disabled={place === 0}
                  onClick={() => setShortlist(without(person).toSpliced(place - 1, 0, person))}
                />
                <Button
                  type="text"
                  aria-label={`Take ${person.name} off`}
                  icon={<CloseOutlined />}
                  onClick={() => setShortlist(without(person))}
                />
              </Item>
            ))}
          </Items>
        </Example>
      </PanelGrid>
    </Guide>
  );
}
