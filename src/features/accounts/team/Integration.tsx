import type { ReactNode } from 'react';
import { INTEGRATION_TOKEN_DAYS } from '@/domain/team';
import type { IntegrationKey } from '@/domain/signIn';
import { useAccountsMutation } from '@/store/requests/portHooks';
import { Copyable } from '@/ui/request/Copyable';
import { Dialog } from '@/ui/request/Dialog';
import { TextField } from '@/ui/request/Fields';
import { Hint } from '@/ui/request/Layouts';
import { RequestForm } from '@/ui/request/RequestForm';

const [ANNA, BEN] = ['sampleanna00001', 'sampleben000001'];

const example = ({ token, ingestUrl }: IntegrationKey): string => `curl ${ingestUrl} \\
  -H 'Authorization: ${token}' \\
  -H 'Content-Type: application/json' \\
  -d '{
    "profiles": [
      {"id": "${ANNA}", "name": "Anna Sample"},
      {"id": "${BEN}", "name": "Ben Sample"}],
    "swipes": [{"swiper": "${ANNA}",
      "target": "${BEN}", "decision": "like"}]}'`;

export function TokenToKeep({ issued }: { issued: IntegrationKey }): ReactNode {
  return (
    <>
      <Hint>Keep the token secret. It is shown only now, and works for {INTEGRATION_TOKEN_DAYS} days.</Hint>
      <Copyable label="Token" text={issued.token} />
      <Copyable label="Example: two sample people and a swipe" text={example(issued)} />
    </>
  );
}

export function AddIntegration({ onClose }: { onClose: () => void }): ReactNode {
  const [add, request] = useAccountsMutation('addIntegration');
  return (
    <Dialog title="Add an integration" onClose={onClose}>
      {request.data ? (
        <TokenToKeep issued={request.data} />
      ) : (
        <RequestForm<'name'> request={request} action="Create token" onSubmit={({ name }) => add(name)}>
          <TextField
            name="name"
            label="Name"
            hint="The feed names it as the sender."
            maxLength={100}
            autoFocus
            required
          />
        </RequestForm>
      )}
    </Dialog>
  );
}
