import { Button, Timeline } from 'antd';
import { type ReactNode, useState } from 'react';
import { kindOf, type LogEvent } from '@/domain/event';
import { Example, Guide } from '@/features/demo/guide/Guide';
import styles from '@/features/demo/guide/Guide.module.css';
import { ANNAS_STORY } from '@/features/demo/samples/events';
import { ANNA } from '@/features/demo/samples/people';
import { EventChanges } from '@/ui/events/EventChanges';
import { EventSentence } from '@/ui/events/EventSentence';
import { Inline } from '@/ui/request/Layouts';
import { usePalette } from '@/ui/theme/palette';
import { RelativeTime } from '@/ui/time/Times';

export default function TimelinePage(): ReactNode {
  const palette = usePalette();
  const [open, setOpen] = useState<LogEvent | undefined>(ANNAS_STORY[0]);
  const items = ANNAS_STORY.map((event) => ({
    key: event.seq,
    color: kindOf(event)?.collection === 'matches' ? palette.match : palette.neutral,
    content: (
      <>
        <div className={styles.sentence}>
          <EventSentence event={event} />
        </div>
        <Inline>
          <RelativeTime at={event.at} />
          <Button
            type="link"
            size="small"
            aria-expanded={event === open}
            onClick={() => setOpen(event === open ? undefined : event)}
          >
            What changed
          </Button>
        </Inline>
        {event === open && <EventChanges event={event} />}
      </>
    ),
  }));
  return (
    <Guide>
      <Example title={ANNA.name} uses="Timeline, EventChanges">
        <Timeline items={items} />
      </Example>
    </Guide>
  );
}
