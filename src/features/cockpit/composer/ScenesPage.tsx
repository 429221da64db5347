import PlusOutlined from '@ant-design/icons/PlusOutlined';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { AGENCY_ID } from '@/domain/agency';
import {
  keyOfStored,
  LONGEST,
  MOST_ADDED_SCENES,
  type Scene,
  STARTING_SETS,
  type StartingSet,
  type StoredScene,
} from '@/domain/cockpit/scene';
import { scenesIn, scheduleOf } from '@/domain/cockpit/schedule';
import { allScenes } from '@/domain/cockpit/startingScenes';
import { editOf } from '@/domain/write';
import { useWrite } from '@/records/useWrite';
import { useRecord, useRows } from '@/store/hooks';
import { Page } from '@/ui/layout/Page';
import { navigate } from '@/ui/navigation/navigate';
import { Awaited } from '@/ui/states/Awaited';
import { Tag } from '@/ui/tags/Tag';
import { Composer } from './Composer';
import { SceneCard } from './SceneCard';
import styles from './Scenes.module.css';

const SET_TITLES: Record<StartingSet, string> = { agency: 'For an agency', app: 'For a dating app' };

const BLANK: Scene = {
  key: '',
  name: '',
  heading: '',
  ticker: 'noPasses',
  tiles: [{ form: 'number', figure: 'introductions', period: 'thisWeek' }],
};

function SetChoice({ set }: { set: StartingSet }): ReactNode {
  const [agency, [write]] = [useRecord('agency', AGENCY_ID), useWrite()];
  if (!agency) return null;
  if ((agency.startingSet || 'app') === set)
    return <Tag tone="good">The cockpit and new displays start with these</Tag>;
  const choose = (): void =>
    void write(editOf('agency', agency, { startingSet: set }), {
      label: 'Choose the starting scenes',
      done: 'The cockpit and new displays now start with these',
    });
  return <Button onClick={choose}>Start with these</Button>;
}

function Overview({ rows }: { rows: StoredScene[] }): ReactNode {
  const { rows: displays } = useRows({ collection: 'displays', sort: ['created'], perPage: 200 });
  const scenes = allScenes(rows);
  const added = rows.filter(({ replaces }) => !replaces).map(({ id }) => id);
  const hasRoom = added.length < MOST_ADDED_SCENES;
  const showing = (key: string): string[] =>
    (displays ?? [])
      .filter((display) => scenesIn(scheduleOf(display, () => true)).includes(key))
      .map(({ name }) => name);

  const shelf = (title: string, keys: readonly string[], aside: ReactNode): ReactNode => (
    <section key={title} className={styles.shelf} aria-label={title}>
      <header>
        <h2>{title}</h2>
        {aside}
      </header>
      <ul>
        {scenes
          .filter(({ key }) => keys.includes(key))
          .map((scene) => (
            <SceneCard
              key={scene.key}
              scene={scene}
              stored={rows.find((row) => keyOfStored(row) === scene.key)}
              displays={showing(scene.key)}
              mayCopy={hasRoom}
            />
          ))}
      </ul>
    </section>
  );

  return (
    <Page
      title="Scenes"
      description="What the cockpit shows. Open a scene to change its tiles and set targets, and give it to a screen on Displays."
      actions={
        <Button
          type="primary"
          icon={<PlusOutlined aria-hidden />}
          disabled={!hasRoom}
          onClick={() => navigate('/scenes?open=new')}
        >
          New scene
        </Button>
      }
    >
      {added.length > 0 &&
        shelf(
          'Your own',
          added,
          <small>
            {added.length} of {MOST_ADDED_SCENES}
          </small>,
        )}
      {(['agency', 'app'] as const).map((set) =>
        shelf(SET_TITLES[set], STARTING_SETS[set], <SetChoice set={set} />),
      )}
    </Page>
  );
}

export default function ScenesPage(): ReactNode {
  const [parameters] = useSearchParams();
  const { rows, failure } = useRows({ collection: 'scenes', sort: ['created'] });
  if (failure || !rows) {
    return (
      <Page title="Scenes">
        <Awaited what="The scenes" failure={failure} rows={3} />
      </Page>
    );
  }
  const [opened, copied] = ['open', 'copy'].map((name) =>
    allScenes(rows).find(({ key }) => key === parameters.get(name)),
  );
  const fresh = copied
    ? { ...copied, key: '', name: `Copy of ${copied.name}`.slice(0, LONGEST.name) }
    : BLANK;
  const scene = parameters.get('open') === 'new' ? fresh : opened;
  if (!scene) return <Overview rows={rows} />;
  const draftKey = `scenes/${scene.key || `new/${copied?.key ?? ''}`}`;
  return (
    <Composer
      key={draftKey}
      draftKey={draftKey}
      scene={scene}
      stored={rows.find((row) => keyOfStored(row) === scene.key)}
    />
  );
}
