import type { Endpoint } from '@/protocol/endpoint';
import type { Unchecked } from '@/server/http';
import type { Route } from '@/server/module';
import { followMerges } from '@/server/privacy/successors';
import { type Call, JsonText, route } from '@/server/route';
import { commit } from '@/server/transaction';
import { findReceipt, keepReceipt, receiptFor } from './receipts';
import type { Writer } from './writeRules';

/** Commits `work` once for each `Idempotency-Key`. Its result outlives an erasure, so it holds ids and counts only. */
export function commitOnce({ event, app, caller }: Call, work: (writer: Writer) => object): JsonText {
  const receipt = receiptFor(event, caller);
  return commit(app, caller, (writer) => {
    const earlier = findReceipt(writer.app, receipt);
    if (earlier) return new JsonText(earlier);
    const result = JSON.stringify(work(writer));
    keepReceipt(writer.app, receipt, result);
    return new JsonText(result);
  });
}

/** A route that is one transaction, and that the outbox may repeat. */
export const action = <Request, Reply extends object>(
  endpoint: Endpoint<Request, Reply>,
  work: (writer: Writer, sent: Unchecked<Request>) => NoInfer<Reply>,
): Route =>
  route(endpoint, (call) => {
    const { sent } = call;
    return commitOnce(call, (writer) => work(writer, { ...sent, ...followMerges(writer.app, sent) }));
  });
