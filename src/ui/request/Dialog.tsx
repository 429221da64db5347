import { Modal } from 'antd';
import type { ReactNode } from 'react';
import { Stack } from './Layouts';

interface Props {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

export function Dialog({ title, onClose, children }: Props): ReactNode {
  return (
    // A stray tap beside it must not lose what was typed, or a token that is shown once.
    <Modal open title={title} footer={null} width={600} mask={{ closable: false }} onCancel={onClose}>
      <Stack>{children}</Stack>
    </Modal>
  );
}
