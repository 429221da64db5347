import type { Endpoint } from '@/protocol/endpoint';
import { MESSAGES } from '@/protocol/messages';
import { SENDER_KEY, SENDER_NEEDED } from '@/protocol/sender';
import { quiet } from './middlewares';
import type { Hook, Route } from './module';
import { type App, type HookEvent, pb } from './pocketbase';
import { refuse } from './refusals';
import { route } from './route';

/** To anyone without the sender's key, admins included, the route does not exist. */
export const senderRoute = <Request, Reply extends object>(
  endpoint: Endpoint<Request, Reply>,
  handle: (app: App, request: Request) => NoInfer<Reply>,
): Route =>
  route(
    endpoint,
    (call) => {
      const key = pb.$os.getenv(SENDER_KEY.variable);
      const offered = call.event.request.header.get(SENDER_KEY.header);
      if (!key || !pb.$security.equal(key, offered)) refuse(404, MESSAGES.notFound);
      return handle(call.app, call.sent as Request);
    },
    quiet,
  );

/** Call it after the commit, or the sender may look too early and go back to sleep. */
export function wakeSender(): void {
  if (pb.$os.getenv(SENDER_KEY.variable)) console.log(SENDER_NEEDED);
}

export const wakeSenderAfterWrites = (collection: string): Hook[] =>
  (['onRecordAfterCreateSuccess', 'onRecordAfterUpdateSuccess'] as const).map((on) => ({
    on,
    collections: [collection],
    handle(event: HookEvent): void {
      event.next();
      wakeSender();
    },
  }));
