import type { Outcome } from '@/domain/imports/requests';
import type { FieldRules, Now, Problems } from '@/domain/validation/rules';
import type { Values } from '@/domain/values';
import type { Caller } from '@/server/caller';
import { rowChecker } from '@/server/ingest/checkRows';
import type { App } from '@/server/pocketbase';

/** What the rows of one request would do, worked out by reading alone. */
export interface Changes {
  /** One for each row. */
  outcomes: Outcome[];
  /** Where it is absent or false, the rows are compared again inside the transaction. */
  stillHolds?(transaction: App): boolean;
  write(transaction: App): void;
}

export interface ImportContext {
  now: Now;
  caller: Caller;
  includeErased: boolean;
}

/** One kind of file, on the server. */
export interface Importer {
  /** Made afresh for each request. */
  checker(now: Now): (row: Values) => { values: Values; problems: Problems };
  compare(app: App, rows: Values[], context: ImportContext): Changes;
}

export const refused = (remark: string): Outcome => ({ result: 'refused', remark });

export const isChange = ({ result }: Outcome): boolean => result === 'created' || result === 'updated';

export const checkerOf =
  (rules: FieldRules, checkWhole: (values: Values, now: Now) => Problems): Importer['checker'] =>
  (now) => {
    const check = rowChecker(rules);
    return (row) => {
      const { values, problems } = check(row);
      return { values, problems: { ...checkWhole(values, now), ...problems } };
    };
  };
