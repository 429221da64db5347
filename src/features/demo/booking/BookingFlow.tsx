import { Steps } from 'antd';
import { type ReactNode, useState } from 'react';
import { Redirect, useLocation } from 'wouter';
import { hasProblems } from '@/domain/validation/rules';
import { Form } from '@/features/demo/guide/Form';
import { LinkButton } from '@/ui/navigation/LinkButton';
import { navigate } from '@/ui/navigation/navigate';
import { Hint } from '@/ui/request/Layouts';
import { furthestStep, NO_BOOKING, type Step, STEPS } from './booking';
import { STEP_FIELDS } from './StepFields';
import { useBooking } from './useBooking';

const pathOf = (place: number): string => (STEPS[place] as Step).path;

export function BookingFlow(): ReactNode {
  const [path] = useLocation();
  const [booking, change] = useBooking();
  const [tried, setTried] = useState(false);
  const place = STEPS.findIndex((step) => step.path === path);
  const furthest = furthestStep(booking);
  const [step, Fields] = [STEPS[place], STEP_FIELDS[place]];
  if (!step || !Fields || place > furthest) return <Redirect to={pathOf(furthest)} replace />;

  const problems = step.problems(booking);
  const isLast = place === STEPS.length - 1;
  function goOn(): void {
    if (isLast) change(booking.confirmed ? NO_BOOKING : { confirmed: true });
    else if (hasProblems(problems)) setTried(true);
    else navigate(pathOf(place + 1));
  }
  const lastAction = booking.confirmed ? 'Start another booking' : 'Confirm the booking';
  return (
    <>
      <Hint>This booking is a sample. It stays in this tab and sends nothing.</Hint>
      <Steps
        size="small"
        responsive={false}
        titlePlacement="vertical"
        current={place}
        items={STEPS.map(({ title }, other) => ({ title, disabled: other > furthest }))}
        onChange={(chosen) => navigate(pathOf(chosen))}
      />
      <Form
        action={isLast ? lastAction : 'Next'}
        aside={place > 0 && <LinkButton href={pathOf(place - 1)}>Back</LinkButton>}
        onSubmit={goOn}
      >
        <Fields booking={booking} problems={tried ? problems : {}} change={change} />
      </Form>
    </>
  );
}
