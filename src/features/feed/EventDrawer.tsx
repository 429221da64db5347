import { Drawer } from 'antd';
import { memo, type ReactNode } from 'react';
import type { LogEvent } from '@/domain/event';
import { toEpochMs } from '@/domain/time';
import { EventChanges } from '@/ui/events/EventChanges';
import { EventSentence } from '@/ui/events/EventSentence';
import { useHeld } from '@/ui/live/useHeld';
import { formatNumber } from '@/ui/numbers';
import { useCalendar } from '@/ui/time/calendar';
import { formatMoment } from '@/ui/time/formats';
import styles from './Feed.module.css';

interface Props {
  event?: LogEvent;
  onClose: () => void;
}

export const EventDrawer = memo(function EventDrawer({ event, onClose }: Props): ReactNode {
  const calendar = useCalendar();
  // The event stays while the drawer slides shut.
  const shown = useHeld(event, !event);
  return (
    <Drawer
      open={event !== undefined}
      onClose={onClose}
      title={shown && `Event ${formatNumber(shown.seq)}`}
      size={520}
      closable={{ placement: 'end' }}
    >
      {shown && (
        <div className={styles.details}>
          <EventSentence event={shown} />
          <p>
            {formatMoment(toEpochMs(shown.at), calendar)} ({calendar.timeZone}) · {shown.type}
          </p>
          <EventChanges event={shown} />
        </div>
      )}
    </Drawer>
  );
});
