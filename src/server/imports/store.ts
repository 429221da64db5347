import * as v from 'valibot';
import type { Outcome, RowsRequest } from '@/domain/imports/requests';
import { id, text } from '@/domain/validation/rules';
import { isObject, readAll } from '@/server/http';
import type { App } from '@/server/pocketbase';
import { refuse } from '@/server/refusals';
import type { Call } from '@/server/route';
import { findRow } from '@/server/rows';
import { commit, inBatch } from '@/server/transaction';
import { createRow } from '@/server/writes/save';
import { type Changes, isChange } from './importer';

const INTO_RULES = {
  id,
  fileName: text(200),
  layout: id,
  targets: v.record(v.string(), text(40), 'Must name a field for each column.'),
};

export const readInto = (sent: unknown): Required<RowsRequest>['into'] =>
  readAll(INTO_RULES, isObject(sent) ? sent : {});

/** An import is recorded with its first change, so a file that changes nothing leaves no trace. */
export function store(
  { app: reader, caller }: Call,
  request: Required<Pick<RowsRequest, 'kind' | 'into'>>,
  compare: (app: App) => Changes,
): Outcome[] {
  const { kind, into } = request;
  const prepared = kind === 'profiles' ? compare(reader) : undefined;
  return commit(reader, caller, (writer) => {
    const { app } = writer;
    const changes = prepared?.stillHolds?.(app) ? prepared : compare(app);
    if (!changes.outcomes.some(isChange)) return changes.outcomes;
    const status = findRow(app, 'imports', into.id)?.status;
    if (!status) createRow(writer, 'imports', { ...into, kind, by: caller.id, status: 'started' });
    else if (status !== 'started') refuse(400, 'This import was ended meanwhile.');
    inBatch(app, into.id, () => changes.write(app));
    return changes.outcomes;
  });
}
