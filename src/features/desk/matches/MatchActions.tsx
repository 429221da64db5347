import { Button } from 'antd';
import type { ReactNode } from 'react';
import { EDITORS } from '@/domain/account';
import { movesFrom, STAGE_WHEN_BOOKED, stepsBack } from '@/domain/desk/stages';
import { bookedDate, isDateAhead } from '@/domain/introductions/dates';
import type { Match, Stage } from '@/domain/match';
import { capitalise } from '@/domain/text';
import { MINUTE_MS, toInstant } from '@/domain/time';
import { useMay, useNow } from '@/store/hooks';
import { pauseWords, useUnpaused } from './PauseBoth';
import { useMove } from './useMove';

function wordsFor(match: Match, to: Stage): string {
  const { stage } = match;
  if (stepsBack(match).includes(to)) return `Back to ${to}`;
  if (stage === 'ended') return 'Reopen';
  if (to === 'introduced') return stage === 'matched' ? 'Introduce' : 'Call off the date';
  return to === 'met' ? 'They met' : to === 'ended' ? 'End' : capitalise(to);
}

export function MatchActions({ row }: { row: Match }): ReactNode {
  const unpaused = useUnpaused(row);
  const { move, book, callOff, offerPause, dialog } = useMove();
  const now = toInstant(useNow(MINUTE_MS));
  if (!useMay(EDITORS)) return null;
  const booked = STAGE_WHEN_BOOKED[row.stage];
  const [, ...otherStepsBack] = stepsBack(row);
  // Where booking makes the move, it needs no button of its own. One way back is enough.
  const moves = movesFrom(row).filter((to) => to !== booked && !otherStepsBack.includes(to));
  return (
    <>
      {[...moves].reverse().map((to) => (
        <Button
          key={to}
          type={!booked && to !== 'ended' && row.stage !== 'relationship' ? 'primary' : 'default'}
          onClick={() => move(row, to)}
        >
          {wordsFor(row, to)}
        </Button>
      ))}
      {row.stage !== 'date set' && isDateAhead(row, now) && (
        <Button onClick={() => callOff(row)}>Call off the date</Button>
      )}
      {booked && (
        <Button type="primary" onClick={() => book(row)}>
          {bookedDate(row) ? 'Move the date' : 'Book a date'}
        </Button>
      )}
      {unpaused.length > 0 && <Button onClick={() => offerPause(row)}>{pauseWords(unpaused)}</Button>}
      {dialog}
    </>
  );
}
