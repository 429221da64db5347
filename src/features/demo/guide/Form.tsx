import { Button } from 'antd';
import type { ReactNode } from 'react';
import { Inline, Stack } from '@/ui/request/Layouts';

interface Props {
  /** The main button's label. */
  action: string;
  /** Beside that button. */
  aside?: ReactNode;
  onSubmit: () => void;
  children: ReactNode;
}

export function Form({ action, aside, onSubmit, children }: Props): ReactNode {
  return (
    <form
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      <Stack>
        {children}
        <Inline>
          <Button type="primary" htmlType="submit">
            {action}
          </Button>
          {aside}
        </Inline>
      </Stack>
    </form>
  );
}
