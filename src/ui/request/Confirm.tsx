import { Modal } from 'antd';
import type { ReactNode } from 'react';
import { Stack } from './Layouts';
import { Outcome, type RequestState } from './RequestForm';

interface Props {
  title: string;
  /** The button's label. */
  action: string;
  request?: RequestState;
  onConfirm: () => unknown;
  onClose: () => void;
  /** Exactly what will happen. */
  children: ReactNode;
}

/** Asks before a step that cannot simply be taken back. */
export function Confirm({ title, action, request, onConfirm, onClose, children }: Props): ReactNode {
  return (
    <Modal
      open
      title={title}
      okText={action}
      okButtonProps={{ danger: true, type: 'default' }}
      confirmLoading={request?.isLoading}
      onOk={onConfirm}
      onCancel={onClose}
    >
      <Stack>
        <p>{children}</p>
        {request && <Outcome request={request} />}
      </Stack>
    </Modal>
  );
}
