import { type ReactNode, useState } from 'react';
import { STAGE_WHEN_BOOKED } from '@/domain/desk/stages';
import { bookedDate, bothSides } from '@/domain/introductions/dates';
import type { Match } from '@/domain/match';
import { MINUTE_MS, toInstant } from '@/domain/time';
import { MATCH_RULES } from '@/domain/validation/deskRules';
import { checkFields, hasProblems } from '@/domain/validation/rules';
import { withEffect } from '@/domain/write';
import { actionOf } from '@/protocol/endpoint';
import { INTRODUCTIONS_API } from '@/protocol/introductions';
import { Folded, StepDialog, TwoSides } from '@/records/introductions/StepDialog';
import { useStepMessages } from '@/records/introductions/useStepMessages';
import { useWrite } from '@/records/useWrite';
import { useNow } from '@/store/hooks';
import { useDraft } from '@/store/useDraft';
import { Field, FieldGrid } from '@/ui/form/Field';
import { TextInput } from '@/ui/form/inputs';
import { MomentInput } from '@/ui/form/MomentInput';
import { useThrottled } from '@/ui/live/useThrottled';
import { Hint } from '@/ui/request/Layouts';
import { Notice } from '@/ui/states/Notice';
import { ClashWarning } from './ClashWarning';
import { MeetingWarning } from './MeetingWarning';

type Booking = Pick<Match, 'dateAt' | 'datePlace'>;

/** Each preview is a request, so they do not follow every key. */
const PREVIEW_GAP_MS = 600;

export function BookingDialog({ match, onDone }: { match: Match; onDone: () => void }): ReactNode {
  const [write] = useWrite();
  const { drafts, preview } = useStepMessages();
  const isMove = bookedDate(match) !== '';
  const [stored] = useState<Booking>(isMove ? match : { dateAt: '', datePlace: '' });
  const [booking = stored, setBooking] = useDraft<Booking>(`booking ${match.id}`);
  const { dateAt, datePlace } = booking;
  const shown = useThrottled(booking, PREVIEW_GAP_MS);
  const isAhead = shown.dateAt > toInstant(useNow(MINUTE_MS));
  const { problems } = checkFields(MATCH_RULES, { dateAt, datePlace });
  const previews = (kind: string, later?: boolean): ReactNode => {
    const details = { dateAt: shown.dateAt, datePlace: shown.datePlace };
    return <TwoSides>{bothSides(match).map((side) => preview({ kind, ...side, details }, later))}</TwoSides>;
  };

  async function book(): Promise<boolean> {
    const request = { match: match.id, dateAt, datePlace, seenDateAt: match.dateAt, drafts };
    const booked = { stage: STAGE_WHEN_BOOKED[match.stage], dateAt, datePlace };
    const step = withEffect(actionOf(INTRODUCTIONS_API.book, request), 'matches', match.id, booked);
    const isTaken = await write(step, { label: 'Book a date', done: isMove ? 'Date moved' : 'Date booked' });
    if (isTaken) setBooking(undefined);
    return isTaken;
  }

  return (
    <StepDialog
      wide
      title={isMove ? 'Move the date' : 'Book a date'}
      action={isMove ? 'Move' : 'Book'}
      disabled={!dateAt || hasProblems(problems)}
      onTake={book}
      onClose={onDone}
    >
      <FieldGrid>
        <MomentInput value={dateAt} onChange={(moment) => setBooking({ dateAt: moment, datePlace })} />
        <Field label="Place" wide problem={problems.datePlace}>
          {(wiring) => (
            <TextInput
              {...wiring}
              value={datePlace}
              onChange={(place) => setBooking({ dateAt, datePlace: place })}
            />
          )}
        </Field>
      </FieldGrid>
      {!dateAt && <Hint>Give a day, and a time such as 19:30, to see the invitations.</Hint>}
      {problems.dateAt && <Notice tone="danger">{problems.dateAt}</Notice>}
      {isAhead && <ClashWarning match={match} at={shown.dateAt} />}
      <MeetingWarning match={match} />
      {shown.dateAt && !isAhead && <Hint>That time has passed, so nobody is invited.</Hint>}
      {isAhead && previews('invitation')}
      {isAhead && <Folded title="The reminder, the day before">{previews('dateReminder', true)}</Folded>}
      {shown.dateAt && (
        <Folded title="The request for feedback, the day after">{previews('feedbackRequest', true)}</Folded>
      )}
    </StepDialog>
  );
}
