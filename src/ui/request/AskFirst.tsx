import { Popconfirm } from 'antd';
import type { ReactElement, ReactNode } from 'react';

interface Props {
  question: string;
  consequence?: string;
  /** The label of the button that goes ahead. */
  action: string;
  onConfirm: () => unknown;
  /** The button that asks. */
  children: ReactElement;
}

/** Asks beside a row's button, for a step too small for the dialog of `Confirm`. */
export function AskFirst({ question, consequence, action, onConfirm, children }: Props): ReactNode {
  return (
    <Popconfirm
      title={question}
      description={consequence}
      okText={action}
      okButtonProps={{ danger: true, type: 'default' }}
      cancelText="Keep it"
      placement="topRight"
      styles={{ root: { maxWidth: 340 } }}
      onConfirm={onConfirm}
    >
      {children}
    </Popconfirm>
  );
}
