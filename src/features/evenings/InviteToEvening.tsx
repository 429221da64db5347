import { App, Button } from 'antd';
import { type ReactNode, useState } from 'react';
import type { Id } from '@/domain/ids';
import { is } from '@/domain/query';
import { EVENINGS_API } from '@/protocol/evenings';
import type { Selection } from '@/records/definition';
import { useCall } from '@/store/endpoints';
import { useRows } from '@/store/hooks';
import { formatCount } from '@/ui/numbers';
import { Dialog } from '@/ui/request/Dialog';
import { ChoiceField } from '@/ui/request/Fields';
import { Hint } from '@/ui/request/Layouts';
import { RequestForm } from '@/ui/request/RequestForm';

export function InviteToEvening({ ids, onDone }: Selection): ReactNode {
  const planned =
    useRows({ collection: 'evenings', where: [is('status', 'planned')], sort: ['startsAt'] }).rows ?? [];
  const [chosen, setChosen] = useState<Id>();
  const [invite, request] = useCall(EVENINGS_API.invite);
  const { message } = App.useApp();
  if (!planned[0]) return null;

  async function send(id: Id): Promise<void> {
    const { data } = await invite({ id, profiles: ids });
    if (!data) return;
    void message.success(`${data.invited} of ${ids.length} invited, ${data.mailed} by mail`, 6);
    onDone();
  }
  return (
    <>
      <Button onClick={() => setChosen(planned[0]?.id)}>Invite to an evening</Button>
      {chosen && (
        <Dialog title={`Invite ${formatCount(ids.length, 'guest')}`} onClose={() => setChosen(undefined)}>
          <RequestForm request={request} action="Invite" onSubmit={() => send(chosen)}>
            <ChoiceField
              name="evening"
              label="Evening"
              options={planned.map(({ id, name }) => ({ value: id, label: name }))}
              value={chosen}
              onChange={setChosen}
            />
            <Hint>
              Each gets a mail that leads to the sign-up page. Whoever is on the list already, is suspended or
              has withdrawn their consent is left out. Whoever has said no to marketing is listed, but not
              mailed.
            </Hint>
          </RequestForm>
        </Dialog>
      )}
    </>
  );
}
