import { useEffect, useState } from 'react';
import type { FileRef } from '@/domain/file';
import { useAppDispatch } from './hooks';

/** An address for an `<img>`: undefined while a protected file is being fetched, and when it cannot be. */
export function useFileUrl(file: FileRef | null): string | undefined {
  const dispatch = useAppDispatch();
  const { collection, record, name, thumb } = file ?? {};
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    if (!collection || !record || !name) return undefined;
    let shown: string | undefined;
    let wanted = true;
    dispatch((_, __, { gateway }) => gateway.file({ collection, record, name, thumb })).then(
      (blob) => wanted && setUrl((shown = URL.createObjectURL(blob))),
      // The screen keeps its placeholder.
      () => undefined,
    );
    return () => {
      wanted = false;
      setUrl(undefined);
      if (shown) URL.revokeObjectURL(shown);
    };
  }, [dispatch, collection, record, name, thumb]);
  return url;
}
