// SQLite has one writer, and a write that waits for it inside the hooks holds three VMs. A crowd of them empties
// the pool, so that every handler must first set up a VM of its own, and the server never catches up. So writes
// queue here, where each holds only one.
import { pb, type RequestEvent } from '@/server/pocketbase';
import { refuse } from '@/server/refusals';

const LAST_TICKET = 'matchdeck.lastTicket';
const ADMITTED_UP_TO = 'matchdeck.admittedUpTo';

/** Enough that the next write is checked and ready when the one before it commits. */
const AT_ONCE = 4;
const MOST_WAITING = 1000;

/** The first in line waits no longer than this, so that slow uploads cannot hold up the queue. */
const PATIENCE_MS = 250;

const SMALL_BODY_BYTES = 64 * 1024;

/** Go notices that a sender has hung up only once the body has been read. */
function listenForHangUp({ request }: RequestEvent): void {
  if (request.contentLength <= 0 || request.contentLength > SMALL_BODY_BYTES) return;
  pb.toString(request.body);
  (request.body as { reread(): void }).reread();
}

/** Runs `write` once nearly all that came before it have finished. */
export function queueWrite(event: RequestEvent, write: () => void): void {
  const store = event.app.store();
  const admittedUpTo = (): number => Number(store.get(ADMITTED_UP_TO) ?? AT_ONCE);
  const admitUpTo = (last: number): void =>
    store.setFunc(ADMITTED_UP_TO, (old) => Math.max(Number(old ?? AT_ONCE), last));

  const waiting = Number(store.get(LAST_TICKET)) - admittedUpTo();
  if (waiting >= MOST_WAITING)
    refuse(429, `${MOST_WAITING} writes are waiting. Send this again in a moment, or send rows in bulk.`);
  const isCrowded = waiting > AT_ONCE;
  if (isCrowded) listenForHangUp(event);
  let ticket = 0;
  store.setFunc(LAST_TICKET, (last) => (ticket = Number(last) + 1));

  let waitedFirstMs = 0;
  for (let place = ticket - admittedUpTo(); place > 0; place = ticket - admittedUpTo()) {
    // No write takes less than a millisecond.
    pb.sleep(place);
    if (place === 1 && (waitedFirstMs += 1) >= PATIENCE_MS) admitUpTo(ticket);
  }
  try {
    // A sender who gives up sends it again. Working on every copy would make more of them give up.
    if (isCrowded && event.request.context().err()) refuse(408, 'The sender stopped waiting.');
    write();
  } finally {
    admitUpTo(ticket + AT_ONCE);
  }
}
