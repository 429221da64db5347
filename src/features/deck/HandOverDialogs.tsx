import { Button } from 'antd';
import { type ComponentProps, type ReactNode, useState } from 'react';
import type { HandOver } from '@/domain/handOver';
import type { Id } from '@/domain/ids';
import { SECOND_MS } from '@/domain/time';
import { appStateChanged } from '@/store/appState';
import { useAppDispatch, useAppSelector, useNow } from '@/store/hooks';
import { useSignOutMutation } from '@/store/requests/session';
import { Dialog } from '@/ui/request/Dialog';
import { TextField } from '@/ui/request/Fields';
import { Hint, Inline } from '@/ui/request/Layouts';
import { RequestForm } from '@/ui/request/RequestForm';
import { Notice } from '@/ui/states/Notice';
import styles from './Deck.module.css';
import { afterGuess, lock, PIN_PATTERN } from './pin';

const IDLE = { isLoading: false, isSuccess: false };
const MISTYPED = { ...IDLE, error: { message: 'The two PINs differ.' } };

/** Not a password field, which the browser would offer to save and then fill in for the customer. */
const PinField = (field: Partial<ComponentProps<typeof TextField>>): ReactNode => (
  <TextField
    className={styles.pin}
    name="pin"
    label="Staff PIN"
    hint="4 to 8 digits"
    size="large"
    inputMode="numeric"
    pattern={PIN_PATTERN}
    required
    autoFocus
    {...field}
  />
);

interface StartProps {
  profile: Id;
  /** How many of the cards only staff may see. */
  withheld: number;
  onClose: () => void;
}

export function StartHandOver({ profile, withheld, onClose }: StartProps): ReactNode {
  const dispatch = useAppDispatch();
  const [isMistyped, setMistyped] = useState(false);
  // The digits are hidden, and a mistyped PIN could be undone only by signing out.
  function start({ pin, again }: Record<'pin' | 'again', string>): void {
    if (pin !== again) return setMistyped(true);
    dispatch(appStateChanged({ handOver: lock(profile, pin) }));
    onClose();
  }
  return (
    <Dialog title="Hand over this device" onClose={onClose}>
      <Hint>Matchdeck will show nothing but these cards, until the PIN that you choose now is entered.</Hint>
      {withheld > 0 && (
        <Notice tone="warning">
          {withheld} of the cards will be left out, for people who have not consented to being shown or are
          not available.
        </Notice>
      )}
      <RequestForm request={isMistyped ? MISTYPED : IDLE} action="Hand over" onSubmit={start}>
        <PinField />
        <PinField name="again" label="Once more" hint={undefined} autoFocus={false} />
      </RequestForm>
    </Dialog>
  );
}

function ForgottenPin(): ReactNode {
  const [signOut] = useSignOutMutation();
  const unsent = useAppSelector(({ outbox, drafts }) => outbox.entries.length + Object.keys(drafts).length);
  return (
    <>
      <Notice tone={unsent > 0 ? 'danger' : 'info'}>
        Signing out ends the hand-over.
        {unsent > 0 &&
          ` It also deletes the unsent changes and unsaved forms on this device (${unsent}), for good.`}
      </Notice>
      <Inline>
        <Button danger onClick={() => void signOut()}>
          Sign out
        </Button>
      </Inline>
    </>
  );
}

export function EndHandOver({ handOver, onClose }: { handOver: HandOver; onClose: () => void }): ReactNode {
  const dispatch = useAppDispatch();
  const [isForgotten, setForgotten] = useState(false);
  const nowMs = useNow(SECOND_MS);
  const waitSeconds = Math.ceil((handOver.waitUntilMs - nowMs) / SECOND_MS);
  const problem = waitSeconds > 0 ? `Wrong PIN. Try again in ${waitSeconds} s.` : 'Wrong PIN.';

  function guess({ pin }: { pin: string }): void {
    const next = afterGuess(handOver, pin, nowMs);
    dispatch(appStateChanged({ handOver: next }));
    if (!next) onClose();
  }
  return (
    <Dialog title="For staff" onClose={onClose}>
      <RequestForm
        key={handOver.wrongGuesses}
        request={handOver.wrongGuesses > 0 ? { ...IDLE, error: { message: problem } } : IDLE}
        action="Unlock"
        aside={
          <Button type="text" onClick={() => setForgotten(true)}>
            Forgot the PIN?
          </Button>
        }
        onSubmit={guess}
      >
        <PinField />
      </RequestForm>
      {isForgotten && <ForgottenPin />}
    </Dialog>
  );
}
