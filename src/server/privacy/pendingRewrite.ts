// When data.db is written anew after an erasure: a small one at once, and a large one at a quiet moment.
import type { Id } from '@/domain/ids';
import { isTimeToRewrite, type PendingRewrite, REWRITE } from '@/domain/privacy/rewrite';
import { type Instant, toEpochMs, toInstant } from '@/domain/time';
import { HEAD } from '@/server/log/eventSql';
import { nowMs } from '@/server/now';
import type { App } from '@/server/pocketbase';
import { refuse } from '@/server/refusals';
import { DATABASE_BYTES, selectNumber, selectText } from '@/server/sql';
import { sweepAll, sweepAnswers } from './sweep';

const FAILURE = 'matchdeck.rewrite.failure';
const TRIED_AT = 'matchdeck.rewrite.triedAt';

const OLDEST_ERASURE = `SELECT min(at) FROM _unswept CROSS JOIN _event_people ON person = profile
  CROSS JOIN events USING (seq) WHERE +record = erasure`;

const oldestErasureMs = (app: App): number => toEpochMs(selectText(app, OLDEST_ERASURE) || toInstant(0));

const waitingErasures = (app: App): number => selectNumber(app, 'SELECT count(*) FROM _unswept');

export function pendingRewrite(app: App): PendingRewrite {
  const erasures = waitingErasures(app);
  if (erasures === 0) return { erasures, dueBy: '', failure: '' };
  const dueBy: Instant = toInstant(oldestErasureMs(app) + REWRITE.withinMs);
  return { erasures, dueBy, failure: String(app.store().get(FAILURE) ?? '') };
}

function attempt(app: App, sweep: (app: App) => void): void {
  try {
    sweep(app);
    app.store().remove(FAILURE);
  } catch (error) {
    const cause = (error as Error).message;
    app.store().set(FAILURE, cause);
    refuse(503, `The person is erased, but traces may remain on the disk (${cause}). Send this again.`);
  }
}

export const rewriteNow = (app: App): void => attempt(app, sweepAll);

export function rewriteIfSmall(app: App, justErased?: readonly Id[]): void {
  if (selectNumber(app, DATABASE_BYTES) <= REWRITE.atOnceBytes) return rewriteNow(app);
  // Earlier erasures are swept again only after a failure, or each would take longer than the last.
  const people = app.store().get(FAILURE) ? undefined : justErased;
  attempt(app, () => sweepAnswers(app, people));
}

export function rewriteIfTime(app: App): void {
  const store = app.store();
  // A backup is a long read, which would keep the old pages from being dropped.
  if (waitingErasures(app) === 0 || store.get('@activeBackup')) return;
  const now = nowMs();
  // This also keeps the next minute's job from starting a second rewrite beside a long one.
  if (now - Number(store.get(TRIED_AT)) < REWRITE.retryMs) return;
  const lastWriteMs = toEpochMs(selectText(app, `SELECT at FROM events WHERE seq = ${HEAD}`));
  if (!isTimeToRewrite({ waitedMs: now - oldestErasureMs(app), quietMs: now - lastWriteMs })) return;
  store.set(TRIED_AT, now);
  rewriteNow(app);
  store.remove(TRIED_AT);
}
