// Who is online lives in memory: it changes with every pull, and means nothing after a restart.
import type { Id } from '@/domain/ids';
import { REALTIME } from '@/protocol/constants';
import { DISPLAYS_API, type Presences } from '@/protocol/displays';
import type { Caller } from '@/server/caller';
import { quiet } from '@/server/middlewares';
import type { Route } from '@/server/module';
import type { App } from '@/server/pocketbase';
import { type Call, route } from '@/server/route';
import { selectColumn } from '@/server/sql';

/** A screen pulls at least every `silenceMs`, so this allows for one pull that got lost. */
const ONLINE_MS = 2 * REALTIME.silenceMs + REALTIME.probeTimeoutMs;

const keyOf = (display: Id): string => `matchdeck.seen.${display}`;

export function noteSeen(app: App, { id, role }: Caller): void {
  if (role === 'display') app.store().set(keyOf(id), Date.now());
}

function report({ app }: Call): Presences {
  const presences: Presences = {};
  for (const id of selectColumn<Id>(app, 'SELECT id FROM displays')) {
    const seenAt = Number(app.store().get(keyOf(id)));
    if (seenAt) presences[id] = { seenAt, online: Date.now() - seenAt < ONLINE_MS };
  }
  return presences;
}

export const presenceRoute: Route = route(DISPLAYS_API.presence, report, quiet);
