import EllipsisOutlined from '@ant-design/icons/EllipsisOutlined';
import { App, Button, Dropdown } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Scene, StoredScene } from '@/domain/cockpit/scene';
import { isFigureTile, type Tile } from '@/domain/cockpit/tile';
import { listOf } from '@/domain/text';
import { layoutOf } from '@/features/cockpit/layout';
import { titleOf, toneOf } from '@/features/cockpit/tiles/words';
import { useWrite } from '@/records/useWrite';
import { navigate } from '@/ui/navigation/navigate';
import { Tag } from '@/ui/tags/Tag';
import styles from './Scenes.module.css';

const sketchRows = (rows: Tile[][]): ReactNode =>
  rows.map((row, place) => (
    <div key={place} className={styles.row}>
      {row.map((tile, index) => (
        <span
          key={index}
          data-tone={tile.form === 'number' && isFigureTile(tile) ? toneOf(tile.figure) : 'neutral'}
        >
          {titleOf(tile)}
        </span>
      ))}
    </div>
  ));

/** Where the tiles stand in landscape. */
function Sketch({ scene }: { scene: Scene }): ReactNode {
  const { top, middle } = layoutOf(scene.tiles, 'wide');
  return (
    <div className={styles.sketch}>
      {sketchRows(top)}
      <div className={styles.middle}>
        <div>{sketchRows(middle)}</div>
        {scene.ticker !== 'none' && <span data-tone="neutral">Latest</span>}
      </div>
    </div>
  );
}

interface Props {
  scene: Scene;
  stored: StoredScene | undefined;
  /** The names of the displays that show it. */
  displays: readonly string[];
  mayCopy: boolean;
}

export function SceneCard({ scene, stored, displays, mayCopy }: Props): ReactNode {
  const [[write], { modal }] = [useWrite(), App.useApp()];
  const { key, name } = scene;
  const shownOn = listOf(displays, 'and');

  function askToRemove({ id, replaces }: StoredScene): void {
    const [verb, done] = replaces ? ['Reset', 'Reset'] : ['Delete', 'Deleted'];
    const goesOff = shownOn
      ? `It is taken off ${shownOn}. A display that is left with no scene shows its starting scenes.`
      : 'No display shows it.';
    void modal.confirm({
      title: `${verb} ${name}?`,
      content: replaces ? 'Your changes to it, and its targets, are removed.' : goesOff,
      okText: `${verb} it`,
      okButtonProps: { danger: true },
      cancelText: 'Keep it',
      onOk: () =>
        write(
          { kind: 'delete', collection: 'scenes', record: id },
          { label: `${verb} the scene ${name}`, done: `${done} ${name}` },
        ),
    });
  }

  const items = [
    { key: 'show', label: 'Open in the cockpit', onClick: () => navigate(`/cockpit?scene=${key}`) },
    {
      key: 'copy',
      label: 'Copy',
      disabled: !mayCopy,
      onClick: () => navigate(`/scenes?open=new&copy=${key}`),
    },
    ...(stored
      ? [
          {
            key: 'remove',
            label: stored.replaces ? 'Reset' : 'Delete',
            danger: true,
            onClick: () => askToRemove(stored),
          },
        ]
      : []),
  ];

  return (
    <li className={styles.card} aria-label={name}>
      <Sketch scene={scene} />
      <footer>
        <div>
          <Link href={`/scenes?open=${key}`}>{name}</Link> {stored?.replaces && <Tag>Changed</Tag>}
          <small>{shownOn ? `On ${shownOn}` : 'On no display'}</small>
        </div>
        <Dropdown trigger={['click']} menu={{ items }}>
          <Button type="text" icon={<EllipsisOutlined aria-hidden />} aria-label={`More for ${name}`} />
        </Dropdown>
      </footer>
    </li>
  );
}
