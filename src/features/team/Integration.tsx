import type { ReactNode } from 'react';
import { INTEGRATION_TOKEN_DAYS } from '@/domain/team';
import { accountsApi } from '@/store/requests/accounts';
import { Copyable } from '@/ui/request/Copyable';
import { TextField } from '@/ui/request/Fields';
import { Dialog, Hint } from '@/ui/request/Layouts';
import { RequestForm } from '@/ui/request/RequestForm';

const [ANNA, BEN] = ['sampleanna00001', 'sampleben000001'];

const example = (token: string): string => `curl ${location.origin}/api/matchdeck/ingest \\
  -H 'Authorization: ${token}' \\
  -H 'Content-Type: application/json' \\
  -d '{
    "profiles": [
      {"id": "${ANNA}", "name": "Anna Sample"},
      {"id": "${BEN}", "name": "Ben Sample"}],
    "swipes": [{"swiper": "${ANNA}",
      "target": "${BEN}", "decision": "like"}]}'`;

export function TokenToKeep({ token }: { token: string }): ReactNode {
  return (
    <>
      <Hint>Keep the token secret. It is shown only now, and works for {INTEGRATION_TOKEN_DAYS} days.</Hint>
      <Copyable label="Token" text={token} />
      <Copyable label="Example: two sample people and a swipe" text={example(token)} />
    </>
  );
}

export function AddIntegration({ onClose }: { onClose: () => void }): ReactNode {
  const [add, request] = accountsApi.useAddIntegrationMutation();
  return (
    <Dialog title="Add an integration" onClose={onClose}>
      {request.data ? (
        <TokenToKeep token={request.data} />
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
