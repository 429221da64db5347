import FieldTimeOutlined from '@ant-design/icons/FieldTimeOutlined';
import { Button } from 'antd';
import { type ReactNode, type SyntheticEvent, useId, useRef, useState } from 'react';
import { SECOND_MS } from '@/domain/time';
import { fromWallClockMs } from '@/domain/zonedTime';
import { useCalendar } from './calendar';
import { formatInZone } from './formats';
import styles from './JumpToTime.module.css';

interface Props {
  label: string;
  /** On which side of the button there is room for the form. */
  opens: 'above' | 'below';
  /** The time that the form starts at, if not now. */
  startMs?: number | null;
  /** Gets the last millisecond of the chosen second, so that all of that second is included. */
  onJump: (epochMs: number) => void;
}

function TimeForm({ startMs, onJump }: Pick<Props, 'startMs' | 'onJump'>): ReactNode {
  const { timeZone, clockOffsetMs } = useCalendar();
  const onClock = (epochMs: number): string => formatInZone(epochMs, timeZone, 'YYYY-MM-DDTHH:mm:ss');
  const [latest] = useState(() => onClock(Date.now() + clockOffsetMs));
  const [time, setTime] = useState(startMs ? onClock(startMs) : latest);
  function jump(event: SyntheticEvent): void {
    event.preventDefault();
    onJump(fromWallClockMs(Date.parse(`${time}Z`), timeZone) + SECOND_MS - 1);
  }
  return (
    <form className={styles.form} onSubmit={jump}>
      <label>
        Time in {timeZone}
        <input
          type="datetime-local"
          step={1}
          min="2000-01-01T00:00"
          max={latest}
          value={time}
          onChange={({ target }) => setTime(target.value)}
          required
          autoFocus
        />
      </label>
      <Button type="primary" htmlType="submit">
        Go
      </Button>
    </form>
  );
}

/** A button that asks for a past moment on the agency's clock. */
export function JumpToTime({ label, opens, startMs, onJump }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  const panel = useRef<HTMLDivElement>(null);
  const panelId = useId();
  const jump = (epochMs: number): void => {
    panel.current?.hidePopover();
    onJump(epochMs);
  };
  return (
    <>
      <Button icon={<FieldTimeOutlined />} aria-label={label} title={label} popoverTarget={panelId} />
      {/* The browser's own popover, since antd's would weigh on the cockpit. */}
      <div
        ref={panel}
        id={panelId}
        className={styles.panel}
        data-opens={opens}
        popover="auto"
        onToggle={({ newState }) => setOpen(newState === 'open')}
      >
        {open && <TimeForm startMs={startMs} onJump={jump} />}
      </div>
    </>
  );
}
