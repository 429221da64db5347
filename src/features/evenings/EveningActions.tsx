import MoreOutlined from '@ant-design/icons/MoreOutlined';
import { App, Button, Dropdown } from 'antd';
import { type ReactNode, useState } from 'react';
import { EDITORS } from '@/domain/account';
import { EVENINGS_API, signUpAddress } from '@/protocol/evenings';
import { FormButton } from '@/records/form/FormButton';
import { useWrite } from '@/records/useWrite';
import { useCall } from '@/store/endpoints';
import { useMay } from '@/store/hooks';
import { navigate } from '@/ui/navigation/navigate';
import { formatCount } from '@/ui/numbers';
import { Confirm } from '@/ui/request/Confirm';
import { Copyable } from '@/ui/request/Copyable';
import { Dialog } from '@/ui/request/Dialog';
import { Hint } from '@/ui/request/Layouts';
import { Notice } from '@/ui/states/Notice';
import { EVENING_FORM } from './eveningForm';
import { Printouts } from './Printouts';
import type { Night } from './useNight';

type Opening = 'share' | 'badges' | 'cards' | 'announce' | 'delete';

export function EveningActions({ night }: { night: Night }): ReactNode {
  const { evening, attendees } = night;
  const [open, setOpen] = useState<Opening>();
  const [announce, announcing] = useCall(EVENINGS_API.announce);
  const [write] = useWrite();
  const { message } = App.useApp();
  if (!useMay(EDITORS)) return null;
  const close = (): void => setOpen(undefined);
  const booked = attendees.filter(({ status }) => status === 'booked').length;

  async function sendDetails(): Promise<void> {
    const { data } = await announce({ id: evening.id });
    if (!data) return;
    close();
    void message.success(
      `${formatCount(data.mailed, 'mail')} on the way, for ${formatCount(booked, 'guest')}`,
    );
  }
  async function remove(): Promise<void> {
    const wording = { label: `Delete ${evening.name}`, done: 'Deleted' };
    if (await write({ kind: 'delete', collection: 'evenings', record: evening.id }, wording))
      navigate('/evenings');
  }
  const items = [
    { key: 'badges', label: 'Print badges' },
    { key: 'cards', label: 'Print paper cards' },
    { key: 'announce', label: 'Send guests the details again', disabled: evening.round > 0 },
    { key: 'delete', label: 'Delete the evening', danger: true },
  ];
  return (
    <>
      {evening.status === 'planned' && <Button onClick={() => setOpen('share')}>Sign-up page</Button>}
      <FormButton
        title="Edit the evening"
        collection="evenings"
        form={EVENING_FORM}
        row={evening}
        name={evening.name}
      >
        Edit
      </FormButton>
      <Dropdown trigger={['click']} menu={{ items, onClick: ({ key }) => setOpen(key as Opening) }}>
        <Button aria-label="More" icon={<MoreOutlined />} />
      </Dropdown>
      {(open === 'badges' || open === 'cards') && <Printouts night={night} kind={open} onDone={close} />}
      {open === 'share' && (
        <Dialog title="The sign-up page" onClose={close}>
          {evening.signUpClosed && <Notice tone="warning">It is closed. Open it under Edit.</Notice>}
          <Copyable
            label="Anyone who has this address can sign up"
            text={signUpAddress(location.origin, evening.id)}
          />
          <Hint>
            To invite people from the pool, tick them under Profiles and choose “Invite to an evening”.
          </Hint>
        </Dialog>
      )}
      {open === 'announce' && (
        <Confirm
          title="Send the details again?"
          action="Send"
          request={announcing}
          onConfirm={sendDetails}
          onClose={close}
        >
          Each guest who has a place gets a new confirmation, with the time and the place as they are now, and
          a reminder the day before.
        </Confirm>
      )}
      {open === 'delete' && (
        <Confirm title="Delete this evening?" action="Delete it" onConfirm={remove} onClose={close}>
          Its guest list, seating and scorecards go. Swipes and matches stay. Nobody is told.
        </Confirm>
      )}
    </>
  );
}
