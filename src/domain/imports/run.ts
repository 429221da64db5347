import { type Id, newId } from '@/domain/ids';
import type { Draft } from './draft';
import { photosOn } from './photos';
import type { Entry, Plan } from './plan';
import { countsOf, type Report, reportOn } from './report';
import type {
  FinishRequest,
  ImportedPhoto,
  Outcome,
  PhotoRequest,
  RowsRequest,
  Send,
  UndoCursor,
  UndoReply,
} from './requests';
import type { Table } from './table';

export interface Watcher {
  /** Once it aborts, the requests under way finish and no more are sent. */
  signal?: AbortSignal;
  onProgress?(done: number, total: number): void;
}

/** Each request is one transaction, and every other writer waits for it. */
const ROWS_PER_REQUEST = 500;
const CHARACTERS_PER_REQUEST = 2_000_000;

/** So that the server checks one request while it stores another. */
const REQUESTS_AT_ONCE = 2;

function* requestsOf(entries: readonly Entry[]): Generator<Entry[]> {
  let [chunk, characters]: [Entry[], number] = [[], 0];
  for (const entry of entries) {
    chunk.push(entry);
    characters += JSON.stringify(entry.values).length;
    if (chunk.length < ROWS_PER_REQUEST && characters < CHARACTERS_PER_REQUEST) continue;
    yield chunk;
    [chunk, characters] = [[], 0];
  }
  if (chunk.length > 0) yield chunk;
}

async function sendEntries(
  send: Send,
  request: Omit<RowsRequest, 'rows'>,
  entries: readonly Entry[],
  { signal, onProgress }: Watcher,
): Promise<Map<Entry, Outcome>> {
  const outcomes = new Map<Entry, Outcome>();
  const chunks = requestsOf(entries);
  // The lanes share one generator: when either leaves its loop, that ends the other's too.
  async function lane(): Promise<void> {
    for (const chunk of chunks) {
      if (signal?.aborted) return;
      const rows = chunk.map(({ values }) => values);
      const reply = await send('rows', { ...request, rows });
      reply.outcomes.forEach((outcome, index) => outcomes.set(chunk[index] as Entry, outcome));
      onProgress?.(outcomes.size, entries.length);
    }
  }
  onProgress?.(0, entries.length);
  await Promise.all(Array.from({ length: REQUESTS_AT_ONCE }, lane));
  return outcomes;
}

/** One at a time, since a person's first photo becomes their avatar. */
async function sendPhotos(
  send: Send,
  into: PhotoRequest['into'],
  table: Table,
  entries: readonly Entry[],
  { signal, onProgress }: Watcher,
): Promise<Map<Entry, Outcome>> {
  const outcomes = await sendEntries(send, { kind: 'photos' }, entries, { signal });
  const missing = entries.filter((entry) => outcomes.get(entry)?.result === 'created');
  for (const entry of missing) outcomes.delete(entry);
  for (const entry of missing) {
    onProgress?.(outcomes.size, entries.length);
    if (signal?.aborted) break;
    const file = new Blob(photosOn(table, [entry.line]) as BlobPart[]);
    outcomes.set(entry, await send('photo', { into, photo: entry.values as unknown as ImportedPhoto, file }));
  }
  return outcomes;
}

/** What `runImport` would report. It writes nothing. */
export async function previewImport(
  send: Send,
  draft: Draft,
  plan: Plan,
  watcher: Watcher = {},
): Promise<Report> {
  const { kind, includeErased, setting } = draft;
  const isSurelyNew = ({ foundBy }: Entry): boolean =>
    kind === 'profiles' && foundBy === 'new' && !setting.hasErasures;
  const uncertain = plan.entries.filter((entry) => !isSurelyNew(entry));
  const outcomes = await sendEntries(send, { kind, includeErased }, uncertain, watcher);
  for (const entry of plan.entries.filter(isSurelyNew)) outcomes.set(entry, { result: 'created' });
  return reportOn(draft, plan, outcomes);
}

export interface Finished {
  /** Undefined when nothing changed, which leaves no trace in the log. */
  id?: Id;
  stopped: boolean;
  report: Report;
}

export async function runImport(
  send: Send,
  draft: Draft,
  plan: Plan,
  fileName: string,
  watcher: Watcher = {},
): Promise<Finished> {
  const { kind, layout, targets, includeErased } = draft;
  const id = newId();
  const into = { id, fileName: fileName.slice(0, 200), layout, targets };
  const outcomes =
    kind === 'photos'
      ? await sendPhotos(send, into, draft.table, plan.entries, watcher)
      : await sendEntries(send, { kind, includeErased, into }, plan.entries, watcher);
  const report = reportOn(draft, plan, outcomes);
  const stopped = outcomes.size < plan.entries.length;
  const { created, updated, skipped } = countsOf(report);
  if (created + updated === 0) return { stopped, report };
  const ending: FinishRequest = {
    id,
    status: stopped ? 'stopped' : 'done',
    added: created,
    changed: updated,
    skipped,
  };
  await send('finish', ending);
  return { id, stopped, report };
}

export type Undone = Pick<UndoReply, 'undone' | 'kept'> & { stopped: boolean };

/** Safe to repeat after an interruption. */
export async function undoImport(send: Send, id: Id, { signal, onProgress }: Watcher = {}): Promise<Undone> {
  const kept: Id[][] = [];
  let undone = 0;
  let cursor: UndoCursor | undefined = { step: 0, after: 0 };
  while (cursor && !signal?.aborted) {
    const reply: UndoReply = await send('undo', { id, ...cursor });
    undone += reply.undone;
    kept.push(...reply.kept);
    onProgress?.(undone + kept.length, reply.total);
    cursor = reply.next;
  }
  return { undone, kept, stopped: cursor !== undefined };
}
