import type PocketBase from 'pocketbase';
import { chunksOf, ingest } from '@/cli/client/records';
import { fieldErrorsOf, isFailure } from '@/domain/failure';
import { newId } from '@/domain/ids';
import { type Entry, skipping, type Warning } from '@/domain/import/table';
import { LIMITS } from '@/protocol/constants';

export type ImportKind = 'profiles' | 'swipes';

export interface Upload {
  created: number;
  updated: number;
  refusals: Warning[];
}

/** The reason for each refused row, by its place in the request. Keys read like `swipes.3.target`. */
function refusedRows(error: unknown): Map<number, string> {
  const reasons = isFailure(error) && error.status === 400 ? fieldErrorsOf(error) : {};
  return new Map(
    Object.entries(reasons).flatMap(([key, message]) => {
      const [, index, field] = /^\w+\.(\d+)\.?(.*)$/.exec(key) ?? [];
      return index ? [[Number(index), field ? `${field}: ${message}` : message]] : [];
    }),
  );
}

/** A request is all or nothing, so one that is refused goes again without the rows that were named. */
export async function upload(
  client: PocketBase,
  kind: ImportKind,
  entries: readonly Entry<object>[],
  onProgress: (rows: number) => void,
): Promise<Upload> {
  const batch = newId();
  const result: Upload = { created: 0, updated: 0, refusals: [] };
  for (const chunk of chunksOf(entries, LIMITS.ingestRows)) {
    for (let waiting = chunk; waiting.length > 0;) {
      try {
        const reply = await ingest(client, { batch, [kind]: waiting.map(({ values }) => values) });
        result.created += reply[kind].created;
        result.updated += reply[kind].updated;
        break;
      } catch (error) {
        const reasons = refusedRows(error);
        const rest = waiting.filter((_, index) => !reasons.has(index));
        if (rest.length === waiting.length) throw error;
        waiting.forEach(({ line }, index) => {
          const reason = reasons.get(index);
          if (reason) result.refusals.push(skipping(line, reason));
        });
        waiting = rest;
      }
    }
    onProgress(chunk.length);
  }
  return result;
}
