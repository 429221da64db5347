import { EDITORS } from '@/domain/account';
import type { Values } from '@/domain/write';
import { nowAt } from '@/server/clock';
import { readJson } from '@/server/http';
import type { Route } from '@/server/module';
import { commitOnce } from '@/server/writes/receipts';
import type { Writer } from './charges';

/** A route by which an owner or a matchmaker changes several records at once. */
export const action = (path: string, work: (writer: Writer, body: Values) => object): Route => ({
  method: 'POST',
  path,
  roles: EDITORS,
  handle(event, caller) {
    commitOnce(event, caller, (app) => work({ app, caller, now: nowAt(app) }, readJson(event)));
  },
});
