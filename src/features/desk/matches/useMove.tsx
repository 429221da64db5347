import { App } from 'antd';
import { type ReactNode, useState } from 'react';
import { stepsBack } from '@/domain/desk/stages';
import type { Match, Stage } from '@/domain/match';
import { editOf, type Intent } from '@/domain/write';
import { HoldWarning } from '@/records/people/HoldWarning';
import { useWrite } from '@/records/useWrite';
import { Pair } from '@/ui/desk/Pair';
import { Stack } from '@/ui/request/Layouts';
import { BookingDialog } from './BookingDialog';
import { EndingDialog } from './EndingDialog';
import { MeetingWarning } from './MeetingWarning';
import { PauseBoth } from './PauseBoth';

interface Mover {
  /** Asks for whatever the new stage needs, then moves the match there. */
  move(match: Match, to: Stage): void;
  book(match: Match): void;
  offerPause(match: Match): void;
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
    if (to === 'ended') setDialog(<EndingDialog match={match} onDone={close} />);
    else if (to === 'date set' && match.stage === 'introduced') book(match);
    else if (match.stage === 'matched')
      confirm(
        'Release their contacts?',
        'Release contacts',
        <>
          <p>This counts as an introduction, may use a credit, and cannot be undone.</p>
          <HoldWarning people={[match.profileA, match.profileB]} />
        </>,
      );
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
  return { move, book, offerPause, dialog };
}
