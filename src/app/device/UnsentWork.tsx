import type { ReactNode } from 'react';
import { OutboxButton } from '@/features/outbox/OutboxButton';
import { useAppSelector } from '@/store/hooks';
import { Tag } from '@/ui/tags/Tag';

/** Not loaded lazily: it is needed exactly when nothing more can be loaded. */
export function UnsentWork(): ReactNode {
  const anyWrites = useAppSelector((state) => state.outbox.entries.length > 0);
  const draftsFail = useAppSelector((state) => state.device.drafts === 'failed');
  return (
    <>
      {draftsFail && (
        <span role="alert">
          <Tag tone="danger">Storage is full: save before you close this page</Tag>
        </span>
      )}
      {anyWrites && <OutboxButton />}
    </>
  );
}
