import { useCallback, useEffect, useState } from 'react';
import { type Failure, isOutage } from '@/domain/failure';
import type { FileRef } from '@/domain/file';
import { useAppDispatch, useAppSelector } from './hooks';
import type { Gateway } from './ports';

/** Undefined while the file is being fetched, and when it cannot be. A new `load` fetches anew. */
export function useBlobUrl(load: (gateway: Gateway) => Promise<Blob> | undefined): string | undefined {
  const dispatch = useAppDispatch();
  const [url, setUrl] = useState<string>();
  const [outages, setOutages] = useState({ count: 0, lastAt: Infinity });
  // Goes up by one at the first word from the server after each outage.
  const attempt = useAppSelector(({ connection }) =>
    (connection.heardAt ?? 0) > outages.lastAt ? outages.count : Math.max(outages.count - 1, 0),
  );
  useEffect(() => {
    let shown: string | undefined;
    let wanted = true;
    dispatch((_, __, { gateway }) => load(gateway))?.then(
      (blob) => wanted && setUrl((shown = URL.createObjectURL(blob))),
      // The screen keeps its placeholder.
      (failure: Failure) =>
        wanted && isOutage(failure) && setOutages({ count: attempt + 1, lastAt: Date.now() }),
    );
    return () => {
      wanted = false;
      setUrl(undefined);
      if (shown) URL.revokeObjectURL(shown);
    };
  }, [dispatch, load, attempt]);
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
