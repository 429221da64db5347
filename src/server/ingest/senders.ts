// An integration reads nothing, so what it may change must not depend on values that it could be guessing.
import type { Id } from '@/domain/ids';
import type { Profile } from '@/domain/profile';
import type { Allowed } from '@/domain/standingNo';
import type { Caller } from '@/server/caller';
import type { App } from '@/server/pocketbase';
import { selectColumn } from '@/server/sql';

export const SENT_BY_ANOTHER = 'An integration changes only the people whom it sent.';

/** SQL for whether `{:caller}` created this profile, or one that was merged into it. The log knows. */
export const wasSentByCaller = (profile: string): string => `EXISTS (
  SELECT 1 FROM _event_people CROSS JOIN events USING (seq)
  WHERE person = ${profile} AND +type = 'profile.created' AND +actor = {:caller})`;

/** Those of the stored profiles that the caller may not change. */
export function closedTo(app: App, caller: Caller, ids: readonly Id[]): Set<Id> {
  if (caller.role !== 'integration') return new Set();
  const others = `SELECT sent.value FROM json_each({:ids}) AS sent WHERE NOT ${wasSentByCaller('sent.value')}`;
  return new Set(selectColumn<Id>(app, others, { ids: JSON.stringify(ids), caller: caller.id }));
}

/** A card shows what staff approved. An integration may only fill an empty card name. */
export function leaveCardToStaff({ values, passedOver }: Allowed, stored: Profile): void {
  if (values.summary) passedOver.summary = 'kept the summary: Only staff write it. Send the text as bio.';
  delete values.summary;
  delete values.cardAnswers;
  if (stored.cardName) delete values.cardName;
}
