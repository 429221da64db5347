import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useFileChooser } from './useFileChooser';

interface Props {
  label: string;
  accept: string;
  loading?: boolean;
  onFile: (file: File) => unknown;
}

export function FileButton({ label, accept, loading, onFile }: Props): ReactNode {
  const [input, open] = useFileChooser(([file]) => onFile(file), { accept });
  return (
    <>
      <Button loading={loading} onClick={open}>
        {label}
      </Button>
      {input}
    </>
  );
}
