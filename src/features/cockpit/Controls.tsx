import type { ReactNode, RefObject } from 'react';
import { RANGE_NAMES, type RangeName } from '@/domain/cockpit/periods';
import type { SceneChoice } from '@/domain/display';
import { PlainSelect } from '@/ui/form/PlainSelect';
import { LinkTabs } from '@/ui/navigation/LinkTabs';
import { navigate } from '@/ui/navigation/navigate';
import { SCENE_OPTIONS } from '@/ui/scenes';
import { Glyph } from '@/ui/states/Glyph';
import styles from './Masthead.module.css';
import { RANGE_WORDS } from './rangeWords';

interface View {
  range: RangeName;
  scene: SceneChoice;
}

const RANGE_OPTIONS = RANGE_NAMES.map((value) => ({ value, label: RANGE_WORDS[value].label }));

interface ChoiceProps<Value> {
  label: string;
  options: readonly { value: Value; label: string }[];
  value: Value;
  linkTo: (value: Value) => string;
}

/** Tabs where there is room, and a select on a phone. */
function Choice<Value extends string>({ linkTo, ...choice }: ChoiceProps<Value>): ReactNode {
  const tabs = choice.options.map(({ value, label }) => ({
    label,
    href: linkTo(value),
    current: value === choice.value,
  }));
  return (
    <>
      <LinkTabs label={choice.label} tabs={tabs} />
      <PlainSelect {...choice} onChange={(value) => navigate(linkTo(value))} />
    </>
  );
}

function ViewChoices(view: View): ReactNode {
  const linkTo = (change: Partial<View>): string => `/cockpit?${new URLSearchParams({ ...view, ...change })}`;
  return (
    <>
      <Choice
        label="Time range"
        options={RANGE_OPTIONS}
        value={view.range}
        linkTo={(range) => linkTo({ range })}
      />
      <Choice
        label="Scene"
        options={SCENE_OPTIONS}
        value={view.scene}
        linkTo={(scene) => linkTo({ scene })}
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
      {view && <ViewChoices {...view} />}
      {document.fullscreenEnabled && (
        <button type="button" aria-label="Full screen" onClick={toggleFullScreen}>
          <Glyph name="fullScreen" /> <span className={styles.words}>Full screen</span>
        </button>
      )}
    </div>
  );
}
