import type PocketBase from 'pocketbase';
import type { CollectionName, Rows } from '@/domain/collections';
import type { Id } from '@/domain/ids';
import { HTTP } from '@/protocol/constants';
import { call } from '@/protocol/endpoint';
import { INGEST_API, type IngestReply, type IngestRequest } from '@/protocol/ingest';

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

/** Safe to repeat after an interruption. */
export async function createMissing<Name extends CollectionName>(
  client: PocketBase,
  collection: Name,
  rows: readonly (Partial<Rows[Name]> & { id: Id })[],
): Promise<void> {
  const stored = new Set((await readAll(client, collection, [])).map(({ id }) => id));
  for (const row of rows) if (!stored.has(row.id)) await client.collection(collection).create(row);
}
