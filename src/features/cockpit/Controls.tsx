import type { ReactNode, RefObject } from 'react';
import { Link } from 'wouter';
import { OWNERS } from '@/domain/account';
import type { ShownScene } from '@/domain/cockpit/board';
import { PERIOD_NAMES, type PeriodName, PERIODS } from '@/domain/cockpit/periods';
import type { CockpitView } from '@/protocol/cockpit';
import { useMay } from '@/store/hooks';
import { PlainSelect } from '@/ui/form/PlainSelect';
import { LinkTabs } from '@/ui/navigation/LinkTabs';
import { navigate } from '@/ui/navigation/navigate';
import { Glyph } from '@/ui/states/Glyph';
import styles from './Masthead.module.css';

interface Choices extends CockpitView {
  scenes: readonly ShownScene[];
}

const RANGE_OPTIONS: { value: PeriodName | ''; label: string }[] = [
  { value: '', label: 'Usual periods' },
  ...PERIOD_NAMES.map((value) => ({ value, label: PERIODS[value].label })),
];

/** The scenes are tabs where there is room, and a select on a phone. */
function ViewChoices({ scenes, scene = '', range }: Choices): ReactNode {
  const linkTo = (view: { scene: string; range?: string }): string =>
    `/cockpit?${new URLSearchParams({ scene: view.scene, ...(view.range && { range: view.range }) })}`;
  const options = [
    ...scenes.map(({ key, name = '' }) => ({ value: key, label: name })),
    { value: 'rotate', label: 'Rotate' },
  ];
  const tabs = options.map(({ value, label }) => ({
    label,
    href: linkTo({ scene: value, range }),
    current: value === scene,
  }));
  return (
    <>
      <LinkTabs label="Scene" tabs={tabs} />
      <PlainSelect
        label="Scene"
        options={options}
        value={scene}
        onChange={(key) => navigate(linkTo({ scene: key, range }))}
      />
      <PlainSelect
        label="Time range"
        options={RANGE_OPTIONS}
        value={range ?? ''}
        onChange={(name) => navigate(linkTo({ scene, range: name }))}
      />
      {useMay(OWNERS) && <Link href={scene === 'rotate' ? '/scenes' : `/scenes?open=${scene}`}>Edit</Link>}
    </>
  );
}

/** A display has no `choices` of its own: the owner makes them. */
export function Controls({
  frame,
  choices,
}: {
  frame: RefObject<HTMLElement | null>;
  choices?: Choices;
}): ReactNode {
  const toggleFullScreen = (): void =>
    void (document.fullscreenElement ? document.exitFullscreen() : frame.current?.requestFullscreen());
  return (
    <div className={styles.controls} data-controls={choices ? 'staff' : 'wall'}>
      {choices && <ViewChoices {...choices} />}
      {document.fullscreenEnabled && (
        <button type="button" aria-label="Full screen" onClick={toggleFullScreen}>
          <Glyph name="fullScreen" /> <span className={styles.words}>Full screen</span>
        </button>
      )}
    </div>
  );
}
