import { type ReactNode, useState } from 'react';
import { WEBHOOK_TYPES } from '@/domain/webhooks/eventTypes';
import type { Webhook } from '@/domain/webhooks/webhook';
import { editOf } from '@/domain/write';
import { WEBHOOKS_API } from '@/protocol/webhooks';
import { useWrite } from '@/records/useWrite';
import { useCall } from '@/store/endpoints';
import { Field } from '@/ui/form/Field';
import { asWritten, ChoicesInput } from '@/ui/form/inputs';
import { Copyable } from '@/ui/request/Copyable';
import { Dialog } from '@/ui/request/Dialog';
import { TextField, TickField } from '@/ui/request/Fields';
import { Hint } from '@/ui/request/Layouts';
import { RequestForm } from '@/ui/request/RequestForm';

const CHOICES = asWritten([...WEBHOOK_TYPES].sort());

/** Without a webhook, it adds one. */
export function WebhookForm({ webhook, onClose }: { webhook?: Webhook; onClose: () => void }): ReactNode {
  const [add, adding] = useCall(WEBHOOKS_API.add);
  const [write, writing] = useWrite();
  const [types, setTypes] = useState(webhook?.types ?? []);
  async function save({ url, withValues }: Record<'url' | 'withValues', string>): Promise<void> {
    const values = { types, withValues: Boolean(withValues) };
    if (!webhook) await add({ url, ...values });
    else if (await write(editOf('webhooks', webhook, values), 'Edit a webhook')) onClose();
  }
  if (adding.data) {
    return (
      <Dialog title="The webhook is added" onClose={onClose}>
        <Hint>The receiver checks each call with this secret. It is shown only now.</Hint>
        <Copyable label="Signing secret" text={adding.data.secret} />
      </Dialog>
    );
  }
  return (
    <Dialog title={webhook ? 'Edit the webhook' : 'New webhook'} onClose={onClose}>
      <RequestForm request={webhook ? writing : adding} action={webhook ? 'Save' : 'Add'} onSubmit={save}>
        <TextField
          name="url"
          label="Address"
          type="url"
          required
          placeholder="https://"
          disabled={Boolean(webhook)}
          defaultValue={webhook?.url}
        />
        <Field label="Events">
          {(wiring) => <ChoicesInput {...wiring} choices={CHOICES} value={types} onChange={setTypes} />}
        </Field>
        <TickField
          name="withValues"
          label="Send the values too, personal data included, and not only ids"
          ticked={webhook?.withValues ?? false}
        />
      </RequestForm>
    </Dialog>
  );
}
