import type { Export, ExportedList, ExportFormat } from '@/domain/exports/log';
import { newId } from '@/domain/ids';
import type { Condition } from '@/domain/query';
import { HTTP } from '@/protocol/constants';
import { toFilter } from '@/protocol/lists';
import type { Thunk } from './store';

interface WholeList {
  list: ExportedList;
  where: readonly Condition[];
  expand: readonly string[];
  wholePeople?: boolean;
}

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
    let total: number | undefined;
    for (let after: string | undefined = ''; after !== undefined;) {
      const page: { items: Row[]; totalItems: number } = await gateway.send({
        path: `/api/collections/${list}/records`,
        query: {
          filter: toFilter([...where, { field: 'id', op: '>', value: after }]),
          sort: 'id',
          perPage: HTTP.fullListBatch,
          skipTotal: total !== undefined,
          expand: expand.join(),
          fields: ['*', ...expanded].join(),
        },
        signal,
      });
      yield { rows: page.items, total: (total ??= page.totalItems) };
      after = page.items[HTTP.fullListBatch - 1]?.id;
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
