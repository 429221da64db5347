// Who is online lives in memory: it changes with every pull, and means nothing after a restart.
import { OWNERS } from '@/domain/account';
import type { Id } from '@/domain/ids';
import { REALTIME } from '@/protocol/constants';
import { type Presences, WALL_API } from '@/protocol/displays';
import type { Caller } from '@/server/caller';
import { sendJson } from '@/server/http';
import { quiet } from '@/server/middlewares';
import type { ServerModule } from '@/server/module';
import type { App, RequestEvent } from '@/server/pocketbase';
import { selectColumn } from '@/server/sql';

/** A screen pulls at least every `silenceMs`, so this allows for one pull that got lost. */
const ONLINE_MS = 2 * REALTIME.silenceMs + REALTIME.probeTimeoutMs;

const keyOf = (display: Id): string => `matchdeck.seen.${display}`;

export function noteSeen(app: App, { id, role }: Caller): void {
  if (role === 'display') app.store().set(keyOf(id), Date.now());
}

function report(event: RequestEvent): void {
  const presences: Presences = {};
  for (const id of selectColumn<Id>(event.app, 'SELECT id FROM displays')) {
    const seenAt = Number(event.app.store().get(keyOf(id)));
    if (seenAt) presences[id] = { seenAt, online: Date.now() - seenAt < ONLINE_MS };
  }
  sendJson(event, presences);
}

export const presence: ServerModule = {
  routes: [{ method: 'GET', path: WALL_API.presence, roles: OWNERS, middlewares: quiet, handle: report }],
};
