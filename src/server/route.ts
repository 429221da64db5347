// Turns an endpoint and its handler into a route. The handler's request and reply take their types from it.
import type { Values } from '@/domain/values';
import type { Endpoint } from '@/protocol/endpoint';
import type { Caller } from './caller';
import { firstValues, readJson, sendJsonText, type Unchecked } from './http';
import type { Route } from './module';
import type { App, RequestEvent } from './pocketbase';

export interface Call<Request = unknown> {
  event: RequestEvent;
  app: App;
  caller: Caller;
  /** The body of a POST or the query of a GET, with the fields that the path names. It is read when it is first asked for. */
  readonly sent: Unchecked<Request>;
}

/** A reply that SQLite wrote, and that is sent without being parsed. */
export class JsonText {
  constructor(readonly text: string) {}
}

function readSent({ method, path }: Endpoint, event: RequestEvent): Values {
  const { request } = event;
  const sent = method === 'POST' ? readJson(event) : firstValues(request.url.query());
  if (!path.includes('{')) return sent;
  for (const [, field = ''] of path.matchAll(/{(\w+)}/g)) sent[field] = request.pathValue(field);
  return sent;
}

export const route = <Request, Reply extends object>(
  endpoint: Endpoint<Request, Reply>,
  handle: (call: Call<Request>) => NoInfer<Reply> | JsonText,
  middlewares?: Route['middlewares'],
): Route => ({
  endpoint,
  middlewares,
  handle(event, caller) {
    let sent: Values | undefined;
    const reply = handle({
      event,
      app: event.app,
      caller,
      get sent() {
        return (sent ??= readSent(endpoint, event));
      },
    });
    sendJsonText(event, reply instanceof JsonText ? reply.text : JSON.stringify(reply));
  },
});
