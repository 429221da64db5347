import type { Values } from '@/domain/values';
import { useAppSelector } from '@/store/hooks';
import { selectPendingWrites } from '@/store/pendingRows';

/** The values of a write that the server has yet to confirm, so that a screen does not ask for it again. */
export const useUnsent = (isThis: (values: Values) => boolean): Values | undefined =>
  useAppSelector((state) =>
    selectPendingWrites(state)
      .flatMap((write) => ('values' in write ? [write.values] : []))
      .find(isThis),
  );
