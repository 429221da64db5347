import { Button } from 'antd';
import { type ReactNode, useRef, useState } from 'react';
import styles from './FilterBar.module.css';
import { Popout } from './Popout';

interface Props {
  label: string;
  icon: ReactNode;
  children: (close: () => void) => ReactNode;
}

export function PanelButton({ label, icon, children }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const content = children(() => setOpen(false));
  return (
    <Popout
      label={label}
      placement="bottomRight"
      open={open}
      onOpen={setOpen}
      content={content}
      button={button}
    >
      <Button ref={button} aria-label={label} aria-expanded={open} icon={icon}>
        <span className={styles.wording}>{label}</span>
      </Button>
    </Popout>
  );
}
