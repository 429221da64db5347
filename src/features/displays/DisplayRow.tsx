import { Button, Input, Select } from 'antd';
import type { ReactNode } from 'react';
import type { Scene } from '@/domain/cockpit/scene';
import { scheduleOf } from '@/domain/cockpit/schedule';
import { type Display, LONGEST_DISPLAY_NAME } from '@/domain/display';
import { toInstant } from '@/domain/time';
import { editOf } from '@/domain/write';
import type { Presences } from '@/protocol/displays';
import { useWrite } from '@/records/useWrite';
import { useDraft } from '@/store/useDraft';
import { AskFirst } from '@/ui/request/AskFirst';
import { Outcome } from '@/ui/request/RequestForm';
import { Tag } from '@/ui/tags/Tag';
import { themeNamed, THEMES } from '@/ui/theme/themes';
import { RelativeTime } from '@/ui/time/Times';
import styles from './Displays.module.css';
import { SceneSelect } from './SceneSelect';
import { ScheduleSummary } from './ScheduleSummary';

const THEME_OPTIONS = THEMES.flatMap(({ name, label }) =>
  [true, false].map((darkTheme) => ({
    value: `${name} ${darkTheme}`,
    label: `${label}, ${darkTheme ? 'dark' : 'light'}`,
    look: { theme: name, darkTheme },
  })),
);

function Status({ presence }: { presence: Presences[string] | undefined }): ReactNode {
  if (presence?.online) return <Tag tone="good">Online</Tag>;
  return (
    <>
      <Tag tone="warning">Offline</Tag>
      {presence && (
        <span>
          seen <RelativeTime at={toInstant(presence.seenAt)} />
        </span>
      )}
    </>
  );
}

interface Props {
  display: Display;
  scenes: readonly Scene[];
  /** Without them, nothing is known about who is online, and nothing is claimed. */
  presences?: Presences;
}

export function DisplayRow({ display, scenes, presences }: Props): ReactNode {
  const [typed, setTyped] = useDraft<string>(`display/${display.id}/name`);
  const [write, writing] = useWrite();
  const update = (edited: Partial<Display>): Promise<boolean> =>
    write(editOf('displays', display, edited), `Change the display ${display.name}`);
  const remove = (): Promise<boolean> =>
    write(
      { kind: 'delete', collection: 'displays', record: display.id },
      `Remove the display ${display.name}`,
    );

  async function rename(): Promise<void> {
    if (typed !== undefined && (await update({ name: typed }))) setTyped(undefined);
  }

  return (
    <li className={styles.row} aria-label={display.name}>
      <Input
        aria-label="Rename"
        value={typed ?? display.name}
        maxLength={LONGEST_DISPLAY_NAME}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={() => void rename()}
        onPressEnter={({ currentTarget }) => currentTarget.blur()}
      />
      <div className={styles.standing}>
        <span className={styles.status}>{presences && <Status presence={presences[display.id]} />}</span>
        <AskFirst
          question={`Revoke ${display.name}?`}
          consequence="It goes back to the lobby, and needs a new approval."
          action="Revoke it"
          onConfirm={remove}
        >
          <Button type="text" danger>
            Revoke
          </Button>
        </AskFirst>
      </div>
      <SceneSelect
        aria-label="Scenes"
        prefix={<small>Scenes</small>}
        scenes={scenes}
        value={scheduleOf(display, (key) => scenes.some((scene) => scene.key === key)).usual}
        onChange={(keys) => void update({ scenes: keys })}
      />
      <Select
        aria-label="Theme"
        prefix={<small>Theme</small>}
        options={THEME_OPTIONS}
        value={`${themeNamed(display.theme).name} ${display.darkTheme}`}
        onSelect={(_, { look }) => void update(look)}
      />
      <ScheduleSummary display={display} scenes={scenes} />
      <Outcome request={writing} />
    </li>
  );
}
