import { App } from 'antd';
import { type ReactNode, useState } from 'react';
import { stepsBack } from '@/domain/desk/stages';
import type { Id } from '@/domain/ids';
import { isDateAhead } from '@/domain/introductions/dates';
import type { Match, Stage } from '@/domain/match';
import { MINUTE_MS, toInstant } from '@/domain/time';
import { editOf, type Intent } from '@/domain/write';
import { IntroduceDialog } from '@/records/introductions/IntroduceDialog';
import { useWrite } from '@/records/useWrite';
import { useNow } from '@/store/hooks';
import { Pair } from '@/ui/desk/Pair';
import { Stack } from '@/ui/request/Layouts';
import { BookingDialog } from './BookingDialog';
import { CallOffDialog } from './CallOffDialog';
import { EndingDialog } from './EndingDialog';
import { MeetingWarning } from './MeetingWarning';
import { PauseBoth } from './PauseBoth';

interface Mover {
  /** Asks for whatever the new stage needs, then moves the match there. */
  move(match: Match, to: Stage): void;
  book(match: Match): void;
  offerPause(match: Match): void;
  callOff(match: Match): void;
  dialog: ReactNode;
}

/** Undefined for a move that cannot be taken back. */
function undoOf(match: Match, to: Stage): Intent | undefined {
  const { stage, dateAt, datePlace } = match;
  if (stage === 'date set' && to === 'introduced')
    return editOf(
      'matches',
      { ...match, stage: to, dateAt: '', datePlace: '' },
      { stage, dateAt, datePlace },
    );
  const moved = { ...match, stage: to };
  return stepsBack(moved).includes(stage) ? editOf('matches', moved, { stage }) : undefined;
}

export function useMove(): Mover {
  const [dialog, setDialog] = useState<ReactNode>();
  const [submit] = useWrite();
  const { modal } = App.useApp();
  const close = (): void => setDialog(undefined);
  const book = (match: Match): void => setDialog(<BookingDialog match={match} onDone={close} />);
  const offerPause = (match: Match): void => setDialog(<PauseBoth match={match} onDone={close} />);
  const callOff = (match: Match): void => setDialog(<CallOffDialog match={match} onDone={close} />);
  const now = toInstant(useNow(MINUTE_MS));

  function move(match: Match, to: Stage): void {
    const send = (): Promise<boolean> =>
      submit(editOf('matches', match, { stage: to }), {
        label: `Move a match to ${to}`,
        done: `Moved to ${to}`,
        undo: undoOf(match, to),
      });
    const confirm = (title: string, okText: string, consequences: ReactNode): void => {
      const content = (
        <Stack>
          <Pair a={match.profileA} b={match.profileB} />
          {consequences}
        </Stack>
      );
      modal.confirm({ title, icon: null, content, okText, onOk: send });
    };
    // Ending tells nobody, so a date that is still ahead would stay in their calendars.
    const afterEnding = (saved?: Id): void =>
      saved && isDateAhead(match, now) ? callOff({ ...match, stage: 'ended' }) : close();
    if (to === 'ended') setDialog(<EndingDialog match={match} onDone={afterEnding} />);
    else if (to === 'date set' && match.stage === 'introduced') book(match);
    else if (match.stage === 'matched') setDialog(<IntroduceDialog match={match} onClose={close} />);
    else if (to === 'introduced' && isDateAhead(match, now)) callOff(match);
    else if (to === 'met' && !match.metAt)
      confirm(
        'Have they met?',
        'They met',
        <>
          <p>This may use a credit, and cannot be undone.</p>
          <MeetingWarning match={match} />
        </>,
      );
    else void send().then((moved) => moved && to === 'relationship' && offerPause(match));
  }
  return { move, book, callOff, offerPause, dialog };
}
