import FullscreenOutlined from '@ant-design/icons/FullscreenOutlined';
import type { ReactNode, RefObject } from 'react';
import { RANGE_NAMES, type RangeName } from '@/domain/cockpit/periods';
import type { SceneChoice } from '@/domain/display';
import { LinkTabs } from '@/ui/navigation/LinkTabs';
import { SCENE_OPTIONS } from '@/ui/scenes';
import styles from './Masthead.module.css';
import { RANGE_WORDS } from './rangeWords';

interface View {
  range: RangeName;
  scene: SceneChoice;
}

function ViewTabs({ range, scene }: View): ReactNode {
  const linkTo = (change: Partial<View>): string =>
    `/cockpit?${new URLSearchParams({ range, scene, ...change })}`;
  return (
    <>
      <LinkTabs
        label="Time range"
        tabs={RANGE_NAMES.map((name) => ({
          label: RANGE_WORDS[name].label,
          href: linkTo({ range: name }),
          current: name === range,
        }))}
      />
      <LinkTabs
        label="Scene"
        tabs={SCENE_OPTIONS.map(({ value, label }) => ({
          label,
          href: linkTo({ scene: value }),
          current: value === scene,
        }))}
      />
    </>
  );
}

/** A display has no `view` of its own to choose: the owner does that. */
export function Controls({ frame, view }: { frame: RefObject<HTMLElement | null>; view?: View }): ReactNode {
  const toggleFullScreen = (): void =>
    void (document.fullscreenElement ? document.exitFullscreen() : frame.current?.requestFullscreen());
  return (
    <div className={styles.controls} data-controls={view ? 'staff' : 'wall'}>
      {view && <ViewTabs {...view} />}
      {document.fullscreenEnabled && (
        <button type="button" onClick={toggleFullScreen}>
          <FullscreenOutlined aria-hidden /> Full screen
        </button>
      )}
    </div>
  );
}
