import { Button, type ButtonProps } from 'antd';
import { type ReactNode, useState } from 'react';
import { EDITORS } from '@/domain/account';
import type { FormSubject } from './useRecordForm';
import { useMay } from '@/store/hooks';
import { FormDialog } from './FormDialog';

interface Props<Row> extends Omit<FormSubject<Row>, 'onDone'> {
  title: string;
  type?: ButtonProps['type'];
  icon?: ReactNode;
  /** The button's words; the title by default. */
  children?: ReactNode;
  onSaved?: () => void;
}

/** Opens a form. A viewer does not see it. */
export function FormButton<Row>({ type, icon, children, onSaved, ...dialog }: Props<Row>): ReactNode {
  const [open, setOpen] = useState(false);
  if (!useMay(EDITORS)) return null;
  const close = (saved?: string): void => {
    setOpen(false);
    if (saved) onSaved?.();
  };
  return (
    <>
      <Button type={type} icon={icon} onClick={() => setOpen(true)}>
        {children ?? dialog.title}
      </Button>
      {open && <FormDialog {...dialog} onDone={close} />}
    </>
  );
}
