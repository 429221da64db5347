import PlusOutlined from '@ant-design/icons/PlusOutlined';
import { Button } from 'antd';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import type { Scene } from '@/domain/cockpit/scene';
import { MOST_SLOTS } from '@/domain/cockpit/schedule';
import type { Display, Slot } from '@/domain/display';
import { fieldErrorsOf } from '@/domain/failure';
import { NEEDS_A_DAY, USUAL_HOURS } from '@/domain/openingHours';
import { editOf } from '@/domain/write';
import { useWrite } from '@/records/useWrite';
import { useAppSelector } from '@/store/hooks';
import { selectTimeZone } from '@/store/selectors';
import { Field } from '@/ui/form/Field';
import { HoursFields } from '@/ui/form/HoursFields';
import { Dialog } from '@/ui/request/Dialog';
import { Hint } from '@/ui/request/Layouts';
import { Notice } from '@/ui/states/Notice';
import styles from './Displays.module.css';
import { SceneSelect } from './SceneSelect';

export const NEW_SLOT: Slot = { ...USUAL_HOURS, scenes: [] };

function problemOf({ scenes, days }: Slot): string | undefined {
  if (scenes.length === 0) return 'Choose at least one scene.';
  return days.length === 0 ? NEEDS_A_DAY : undefined;
}

interface Props {
  display: Display;
  scenes: readonly Scene[];
  slots: readonly Slot[];
  /** Undefined closes the dialog. */
  onChange: (slots: Slot[] | undefined) => void;
}

export function ScheduleDialog({ display, scenes, slots, onChange }: Props): ReactNode {
  const timeZone = useAppSelector(selectTimeZone);
  const [write, { error, isLoading }] = useWrite();
  const [wasTried, setTried] = useState(false);
  const close = (): void => onChange(undefined);

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    setTried(true);
    if (slots.some(problemOf)) return;
    if (
      await write(
        editOf('displays', display, { slots: [...slots] }),
        `Change the schedule of ${display.name}`,
      )
    )
      close();
  }

  function fields(slot: Slot, index: number): ReactNode {
    const set = (change: Partial<Slot>): void => onChange(slots.with(index, { ...slot, ...change }));
    return (
      <li key={index} className={styles.slot}>
        <Field label="Show" problem={wasTried ? problemOf(slot) : undefined}>
          {(wiring) => (
            <SceneSelect
              {...wiring}
              scenes={scenes}
              value={slot.scenes}
              onChange={(keys) => set({ scenes: keys })}
            />
          )}
        </Field>
        <HoursFields value={slot} onChange={set} labels={{ from: 'From', to: 'Until' }} />
        <Button type="text" danger onClick={() => onChange(slots.toSpliced(index, 1))}>
          Remove these hours
        </Button>
      </li>
    );
  }

  return (
    <Dialog title={`Schedule of ${display.name}`} onClose={close}>
      <Hint>
        On the agency’s clock ({timeZone}). Hours may run past midnight, and the same time twice means round
        the clock. Where hours overlap, the upper ones count. At any other time the screen shows its usual
        scenes.
      </Hint>
      <form className={styles.schedule} onSubmit={(event) => void save(event)}>
        <ol>{slots.map(fields)}</ol>
        {error && <Notice tone="danger">{fieldErrorsOf(error).slots ?? error.message}</Notice>}
        <footer>
          <Button
            icon={<PlusOutlined aria-hidden />}
            disabled={slots.length >= MOST_SLOTS}
            onClick={() => onChange([...slots, NEW_SLOT])}
          >
            Add hours
          </Button>
          <Button onClick={close}>Cancel</Button>
          <Button type="primary" htmlType="submit" loading={isLoading}>
            Save the schedule
          </Button>
        </footer>
      </form>
    </Dialog>
  );
}
