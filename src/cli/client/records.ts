import type PocketBase from 'pocketbase';
import { chunksOf } from '@/domain/chunks';
import type { CollectionName, Rows } from '@/domain/collections';
import type { Id } from '@/domain/ids';
import { HTTP, LIMITS } from '@/protocol/constants';
import { call } from '@/protocol/endpoint';
import { INGEST_API, type IngestReply, type IngestRequest } from '@/protocol/ingest';

/** The server gives up on a batch after 30 s, which a larger one can take on a busy machine. */
const REQUESTS_PER_BATCH = 50;

/** Pages by id, so that rows written meanwhile never shift others out of a page. */
export async function* pagesOf<Row extends { id: Id }>(
  client: PocketBase,
  collection: CollectionName,
  fields = '*',
): AsyncGenerator<Row[]> {
  for (let after: Id | undefined = ''; after !== undefined;) {
    const { items }: { items: Row[] } = await client
      .collection(collection)
      .getList<Row>(1, HTTP.fullListBatch, {
        filter: client.filter('id > {:after}', { after }),
        sort: 'id',
        skipTotal: true,
        fields,
      });
    yield items;
    after = items[HTTP.fullListBatch - 1]?.id;
  }
}

export async function readAll<Name extends CollectionName, Field extends keyof Rows[Name] & string>(
  client: PocketBase,
  collection: Name,
  fields: readonly Field[],
): Promise<(Pick<Rows[Name], Field> & { id: Id })[]> {
  const rows: (Pick<Rows[Name], Field> & { id: Id })[] = [];
  for await (const page of pagesOf<(typeof rows)[number]>(client, collection, ['id', ...fields].join()))
    rows.push(...page);
  return rows;
}

export const ingest = (client: PocketBase, body: IngestRequest): Promise<IngestReply> =>
  call(client, INGEST_API.ingest, body);

/** Two requests at a time, so that the server checks one while it stores the other. */
export async function ingestAll<Kind extends 'profiles' | 'swipes'>(
  client: PocketBase,
  kind: Kind,
  rows: Required<IngestRequest>[Kind][number][],
  batch: Id,
): Promise<void> {
  for (const together of chunksOf(chunksOf(rows, LIMITS.ingestRows), 2))
    await Promise.all(together.map((chunk) => ingest(client, { batch, [kind]: chunk })));
}

type WithId<Name extends CollectionName> = Partial<Rows[Name]> & { id: Id };

export async function writeAll<Name extends CollectionName>(
  client: PocketBase,
  change: 'create' | 'update',
  collection: Name,
  rows: readonly WithId<Name>[],
): Promise<void> {
  for (const chunk of chunksOf(rows, REQUESTS_PER_BATCH)) {
    const batch = client.createBatch();
    for (const { id, ...values } of chunk)
      if (change === 'create') batch.collection(collection).create({ id, ...values });
      else batch.collection(collection).update(id, values);
    await batch.send();
  }
}

/** Safe to repeat after an interruption. */
export async function createMissing<Name extends CollectionName>(
  client: PocketBase,
  collection: Name,
  rows: readonly WithId<Name>[],
): Promise<void> {
  const stored = new Set((await readAll(client, collection, [])).map(({ id }) => id));
  const missing = rows.filter(({ id }) => !stored.has(id));
  await writeAll(client, 'create', collection, missing);
}
