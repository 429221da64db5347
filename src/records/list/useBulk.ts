import { newId } from '@/domain/ids';
import { actionOf, requestTo } from '@/protocol/endpoint';
import { type BulkRequest, LISTS_API } from '@/protocol/lists';
import { WRITE_ID_HEADER } from '@/protocol/log';
import { useWrite } from '@/records/useWrite';
import { countOf } from '@/records/wording';
import { useAppDispatch } from '@/store/hooks';
import type { ListName } from '@/ui/navigation/links';

const REPLY_WAIT_MS = 5000;

/** `done` gets the rows that really changed, such as "2 of 5 profiles". */
type SendBulk = (
  request: BulkRequest & { collection: ListName },
  label: string,
  done: (rows: string) => string,
) => Promise<boolean>;

export function useBulk(): SendBulk {
  const [write] = useWrite();
  const dispatch = useAppDispatch();
  return (request, label, done) => {
    const [id, { collection, ids }] = [newId(), request];
    // The outbox keeps no reply, as another tab may send the write. A repeat gets the first one's reply.
    async function sayWhatChanged(): Promise<string> {
      const { rows } = await dispatch((_, __, { gateway }) =>
        gateway.send<{ rows: number }>({
          ...requestTo(LISTS_API.bulk, request),
          headers: { [WRITE_ID_HEADER]: id },
          signal: AbortSignal.timeout(REPLY_WAIT_MS),
        }),
      );
      if (rows === 0) return 'Nothing needed changing';
      return done(`${rows < ids.length ? `${rows} of ` : ''}${countOf(ids.length, collection)}`);
    }
    return write(actionOf(LISTS_API.bulk, request), {
      id,
      label,
      done: () => sayWhatChanged().catch(() => 'Saved'),
    });
  };
}
