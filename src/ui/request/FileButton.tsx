import { Button } from 'antd';
import { type ChangeEvent, type ReactNode, useRef } from 'react';

interface Props {
  label: string;
  accept: string;
  loading?: boolean;
  onFile: (file: File) => unknown;
}

export function FileButton({ label, accept, loading, onFile }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const take = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    const [file] = target.files ?? [];
    // So that choosing the same file again is a change too.
    target.value = '';
    if (file) onFile(file);
  };
  return (
    <>
      <Button loading={loading} onClick={() => input.current?.click()}>
        {label}
      </Button>
      <input ref={input} type="file" accept={accept} hidden onChange={take} />
    </>
  );
}
