import { App } from 'antd';
import { type ReactNode, useState } from 'react';
import { editOf } from '@/domain/desk/requests';
import type { Match, Stage } from '@/domain/match';
import { useAnnouncedSubmit } from '@/features/library/useAnnouncedSubmit';
import { Pair } from '@/ui/desk/Pair';
import { BookingDialog } from './BookingDialog';
import { EndingDialog } from './EndingDialog';
import { HoldWarning } from './HoldWarning';

interface Mover {
  /** Asks for whatever the new stage needs, then moves the match there. */
  move(match: Match, to: Stage): void;
  book(match: Match): void;
  dialog: ReactNode;
}

export function useMove(): Mover {
  const [dialog, setDialog] = useState<ReactNode>();
  const submit = useAnnouncedSubmit();
  const { modal } = App.useApp();
  const close = (): void => setDialog(undefined);
  const book = (match: Match): void => setDialog(<BookingDialog match={match} onDone={close} />);

  function move(match: Match, to: Stage): void {
    const send = (): Promise<boolean> =>
      submit(editOf('matches', match, { stage: to }), {
        label: `Move a match to ${to}`,
        done: `Moved to ${to}`,
      });
    if (to === 'ended') setDialog(<EndingDialog match={match} onDone={close} />);
    else if (to === 'date set' && match.stage === 'introduced') book(match);
    else if (match.stage !== 'matched') void send();
    else
      modal.confirm({
        title: 'Release their contacts?',
        icon: null,
        content: (
          <>
            <Pair a={match.profileA} b={match.profileB} />
            <p>This counts as an introduction, may use a credit, and cannot be undone.</p>
            <HoldWarning match={match} />
          </>
        ),
        okText: 'Release contacts',
        onOk: send,
      });
  }
  return { move, book, dialog };
}
