import { WATCHERS } from '@/domain/account';
import { COLLECTION_NAMES } from '@/domain/collections';
import { DOORBELL } from '@/protocol/log';
import { MESSAGES } from '@/protocol/messages';
import { authorise, callerOf, hasRole } from '@/server/caller';
import type { ServerModule } from '@/server/module';
import type { App, HookEvent, RecordEvent, RequestEvent } from '@/server/pocketbase';
import { refuse } from '@/server/refusals';
import { abortWith, selectNumber } from '@/server/sql';
import { takeTurn } from '@/server/turns';
import { HEAD } from './eventSql';
import { awaitPage, sendPages } from './sendPages';

const LAST_RUNG = 'matchdeck.lastRung';
const ANSWERED = 'matchdeck.ringAnswered';

/** A ring is a write of its own, so a rush gets only this many that nobody is waiting for. */
const SPARE_RINGS_A_SECOND = 10;

/**
 * Call it before reading the log for a listener. Until some listener does, each still has the last ring to
 * answer, and that pull will bring whatever has been committed meanwhile.
 */
export function awaitRing(app: App): void {
  app.store().set(ANSWERED, true);
  awaitPage(app);
}

/** For scripts. Two rings may overtake each other; that is harmless, because a script pulls whatever is there. */
function ringDoorbell(app: App): void {
  const store = app.store();
  if (!store.get(ANSWERED) && !takeTurn(app, 'matchdeck.rings', SPARE_RINGS_A_SECOND)) return;
  const head = selectNumber(app, HEAD);
  if (store.get(LAST_RUNG) === head) return;
  store.set(LAST_RUNG, head);
  store.set(ANSWERED, false);
  const bell = app.findRecordById(DOORBELL.collection, DOORBELL.id);
  bell.set('head', head);
  app.saveNoValidate(bell);
}

/** Tells all who listen that the log has grown. Call it after a commit. */
export function ring(app: App): void {
  for (const tell of [sendPages, ringDoorbell]) {
    try {
      tell(app);
    } catch (error) {
      // The write is committed and must be reported as such. Listeners find it with their next pull.
      app.logger().error('The doorbell did not ring', 'error', String(error));
    }
  }
}

const MUST_STAY = 'Live screens listen to this record: it cannot be deleted.';

const ABORT = abortWith(MUST_STAY);

const ringAfterWrites = (
  ['onRecordAfterCreateSuccess', 'onRecordAfterUpdateSuccess', 'onRecordAfterDeleteSuccess'] as const
).map((on) => ({
  on,
  collections: COLLECTION_NAMES,
  handle(event: RecordEvent): void {
    event.next();
    ring(event.app);
  },
}));

type Asking = HookEvent & { requestEvent: RequestEvent };

// These two stand in for a view rule.
function showToWatchers(event: Asking): void {
  if (!hasRole(callerOf(event.requestEvent.auth), WATCHERS)) refuse(404, MESSAGES.notFound);
  event.next();
}

function ringForWatchers(event: Asking & { subscriptions: string[] }): void {
  if (event.subscriptions.some((topic) => topic.includes(DOORBELL.id)))
    authorise(event.requestEvent, WATCHERS);
  event.next();
}

export const doorbell: ServerModule = {
  hooks: [
    ...ringAfterWrites,
    { on: 'onRecordViewRequest', collections: [DOORBELL.collection], handle: showToWatchers },
    { on: 'onRealtimeSubscribeRequest', handle: ringForWatchers },
    { on: 'onRecordDeleteRequest', collections: [DOORBELL.collection], handle: () => refuse(403, MUST_STAY) },
  ],
  // For an admin who empties the collection, or writes SQL.
  triggers: () => ({
    doorbell_stays: `BEFORE DELETE ON ${DOORBELL.collection} ${ABORT}`,
    doorbell_keeps_id: `BEFORE UPDATE ON ${DOORBELL.collection} WHEN NEW.id != OLD.id ${ABORT}`,
  }),
};
