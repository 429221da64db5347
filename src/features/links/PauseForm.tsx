import type { ReactNode } from 'react';
import { LONGEST_PAUSE_NOTE } from '@/domain/requests';
import { LINKS_API } from '@/protocol/links';
import { useCall } from '@/store/endpoints';
import { TextField } from '@/ui/request/Fields';
import { Hint } from '@/ui/request/Layouts';
import { RequestForm } from '@/ui/request/RequestForm';
import { forClient } from './forClient';
import { Fold, type PageProps, WITH_MATCHMAKER } from './Parts';

export function PauseForm({ secret, page: { standing, waiting } }: PageProps): ReactNode {
  const [ask, request] = useCall(LINKS_API.pause, { refreshes: LINKS_API.view });
  if (standing.paused) return null;
  return (
    <Fold title="Ask for a pause" note={waiting.pause && WITH_MATCHMAKER}>
      <Hint>
        The pause begins when your matchmaker confirms it.{' '}
        {standing.pauseNeedsEnd ? 'Its days are added to your membership.' : 'It lasts until you tell us.'}
      </Hint>
      <RequestForm<'until' | 'note'>
        large
        action={waiting.pause ? 'Change my request' : 'Request the pause'}
        done="Thank you. This page will show the pause once it is confirmed."
        request={forClient(request)}
        onSubmit={(typed) => ask({ secret, ...typed })}
      >
        {standing.pauseNeedsEnd && (
          <TextField size="large" name="until" label="When would you like to be back?" type="date" required />
        )}
        <TextField
          size="large"
          name="note"
          label="Anything we should know? (optional)"
          maxLength={LONGEST_PAUSE_NOTE}
        />
      </RequestForm>
    </Fold>
  );
}
