import { useCallback } from 'react';
import type { Send } from '@/domain/imports/requests';
import { IMPORTS_API } from '@/protocol/imports';
import { useAppDispatch } from '@/store/hooks';

/** An import needs the server now, so it goes past the outbox. */
export function useSend(): Send {
  const dispatch = useAppDispatch();
  return useCallback(
    (name, request) => dispatch((_, __, { gateway }) => gateway.call(IMPORTS_API[name], request)),
    [dispatch],
  );
}
