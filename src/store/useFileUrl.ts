import { useCallback, useEffect, useState } from 'react';
import type { FileRef } from '@/domain/file';
import { useAppDispatch } from './hooks';
import type { Gateway } from './ports';

/** Undefined while the file is being fetched, and when it cannot be. A new `load` fetches anew. */
export function useBlobUrl(load: (gateway: Gateway) => Promise<Blob> | undefined): string | undefined {
  const dispatch = useAppDispatch();
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    let shown: string | undefined;
    let wanted = true;
    dispatch((_, __, { gateway }) => load(gateway))?.then(
      (blob) => wanted && setUrl((shown = URL.createObjectURL(blob))),
      // The screen keeps its placeholder.
      () => undefined,
    );
    return () => {
      wanted = false;
      setUrl(undefined);
      if (shown) URL.revokeObjectURL(shown);
    };
  }, [dispatch, load]);
  return url;
}

/** An address for an `<img>` that shows a protected file. */
export function useFileUrl(file: FileRef | null): string | undefined {
  const { collection, record, name, thumb } = file ?? {};
  return useBlobUrl(
    useCallback(
      (gateway) =>
        collection && record && name ? gateway.file({ collection, record, name, thumb }) : undefined,
      [collection, record, name, thumb],
    ),
  );
}
