import { useCallback } from 'react';
import type { Send } from '@/domain/imports/requests';
import { importEndpoint } from '@/protocol/imports';
import { useAppDispatch } from '@/store/hooks';

/** An import needs the server now, so it goes past the outbox. */
export function useSend(): Send {
  const dispatch = useAppDispatch();
  return useCallback(
    (name, request) => dispatch((_, __, { gateway }) => gateway.call(importEndpoint(name), request)),
    [dispatch],
  );
}
