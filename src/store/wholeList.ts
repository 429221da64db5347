import { chunksOf } from '@/domain/chunks';
import type { Export, ExportedList, ExportFormat } from '@/domain/exports/log';
import { type Id, newId } from '@/domain/ids';
import { type Condition, isOneOf } from '@/domain/query';
import { HTTP } from '@/protocol/constants';
import { fitsRecordsApi, LISTS_API, toFilter } from '@/protocol/lists';
import type { Thunk } from './store';

interface WholeList {
  list: ExportedList;
  where: readonly Condition[];
  expand: readonly string[];
  wholePeople?: boolean;
}

interface Page<Row> {
  items: Row[];
  totalItems: number;
}

/** PocketBase takes a filter of 3,500 characters. */
const IDS_IN_A_FILTER = 125;

const NAMING_FIELDS = ['id', 'ref', 'name', 'sortName', 'email', 'phone'];

/** Pages by id, so that rows written meanwhile never shift others out of a page. */
export const readWholeList = <Row extends { id: string }>(
  { list, where, expand, wholePeople }: WholeList,
  signal: AbortSignal,
): Thunk<AsyncGenerator<{ rows: Row[]; total: number }>> =>
  async function* pages(_, __, { gateway }) {
    const expanded = expand.flatMap((field) =>
      (wholePeople ? ['*'] : NAMING_FIELDS).map((inner) => `expand.${field}.${inner}`),
    );
    const read = (conditions: readonly Condition[], counted: boolean): Promise<Page<Row>> =>
      gateway.send({
        path: `/api/collections/${list}/records`,
        query: {
          filter: toFilter(conditions),
          sort: 'id',
          perPage: HTTP.fullListBatch,
          skipTotal: !counted,
          expand: expand.join(),
          fields: ['*', ...expanded].join(),
        },
        signal,
      });

    /** The list route takes every condition and the records API can expand, so one finds the rows and the other reads them. */
    async function search(
      conditions: readonly Condition[],
      counted: boolean,
    ): Promise<Page<Row> & { last?: Id }> {
      const query = {
        collection: list,
        where: conditions,
        sort: ['id'],
        perPage: HTTP.fullListBatch,
        counted,
      };
      const found = await gateway.call(LISTS_API.page, query, signal);
      const ids = found.items.map(({ id }) => id);
      const items: Row[] = [];
      for (const some of chunksOf(ids, IDS_IN_A_FILTER))
        items.push(...(await read([isOneOf('id', some)], false)).items);
      return { items, totalItems: found.totalItems, last: ids[HTTP.fullListBatch - 1] };
    }

    let total: number | undefined;
    for (let after: string | undefined = ''; after !== undefined;) {
      const rest: Condition[] = [...where, { field: 'id', op: '>', value: after }];
      const page: Page<Row> & { last?: Id } = await (fitsRecordsApi(where) ? read : search)(
        rest,
        total === undefined,
      );
      yield { rows: page.items, total: (total ??= page.totalItems) };
      after = page.last ?? page.items[HTTP.fullListBatch - 1]?.id;
    }
  };

/** Resolves once the log holds the export. No file is handed out before that. */
export const logExport =
  (list: Export['list'], format: ExportFormat, rows: number): Thunk<Promise<unknown>> =>
  (_, __, { gateway }) =>
    gateway.send({
      path: '/api/collections/exports/records',
      method: 'POST',
      body: { id: newId(), list, format, rows },
    });
