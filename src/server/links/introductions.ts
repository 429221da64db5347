// The dates and contacts on a client's page. The log proves what staff released, which a match's stage cannot.
import { cardNameOf } from '@/domain/cardName';
import { consentTo } from '@/domain/consent';
import type { Introduction } from '@/domain/links';
import { type Match, partnerOf } from '@/domain/match';
import type { Profile } from '@/domain/profile';
import { mayTakePart } from '@/domain/takingPart';
import { toInstant } from '@/domain/time';
import { nowMs } from '@/server/now';
import type { App } from '@/server/pocketbase';
import { findRow, selectRows } from '@/server/rows';
import { selectColumn, selectNumber } from '@/server/sql';

const RUNNING = `(profileA = {:holder} OR profileB = {:holder}) AND +introducedAt != '' AND +stage != 'ended'
  AND NOT EXISTS (SELECT 1 FROM swipes WHERE decision = 'pass'
    AND (swiper = profileA AND target = profileB OR swiper = profileB AND target = profileA))
  ORDER BY introducedAt DESC`;

/** By the two people, not by the match, which a merge may have replaced. An import's events have a batch. */
const STAFF_STEP = `SELECT min(seq) FROM _event_people AS a CROSS JOIN _event_people AS b USING (seq) CROSS JOIN events USING (seq)
  WHERE a.person = {:profileA} AND b.person = {:profileB} AND +type = 'match.updated' AND +batch = ''`;

/** An introduction that was entered more than a day after its time is history, like an imported one. */
const RELEASE = `${STAFF_STEP} AND data ->> 'introducedAt' = {:at} AND julianday(at) - julianday({:at}) < 1`;
const BOOKING = `${STAFF_STEP} AND data ->> 'dateAt' = {:at}`;

const CHANGED_SINCE = `SELECT DISTINCT field.key FROM _event_people CROSS JOIN events USING (seq), json_each(data) AS field
  WHERE person = {:partner} AND seq > {:release} AND +events.type = 'profile.updated'`;

/** The profile that was introduced may since have been merged into one with other contacts. */
const MERGED_AWAY = `SELECT "before" ->> {:field} FROM _event_people CROSS JOIN events USING (seq)
  WHERE person = {:partner} AND seq > {:release} AND +type = 'profile.deleted'
    AND EXISTS (SELECT 1 FROM _event_people WHERE person = events.record AND seq = {:release})`;

const staysInTouch = (partner: Profile, holder: Profile): boolean =>
  mayTakePart(partner) &&
  consentTo(partner, 'sharing') !== false &&
  !partner.neverIntroduce.includes(holder.id) &&
  !holder.neverIntroduce.includes(partner.id);

/** A number or an address that the partner got later was never released. */
function contactsOf(app: App, partner: Profile, release: number): Pick<Introduction, 'email' | 'phone'> {
  if (!release) return { email: '', phone: '' };
  const since = { partner: partner.id, release };
  const changed = selectColumn<string>(app, CHANGED_SINCE, since);
  function released(field: 'email' | 'phone'): string {
    const ofTwins = selectColumn<string>(app, MERGED_AWAY, { ...since, field });
    return changed.includes(field) || ofTwins.some((one) => one !== partner[field]) ? '' : partner[field];
  }
  return { email: released('email'), phone: released('phone') };
}

function introductionOf(app: App, match: Match, holder: Profile): Introduction[] {
  const { id, profileA, profileB, introducedAt, dateAt, datePlace } = match;
  const partner = findRow(app, 'profiles', partnerOf(match, holder.id));
  if (!partner || !staysInTouch(partner, holder)) return [];
  const seqOf = (step: string, at: string): number => selectNumber(app, step, { profileA, profileB, at });
  const release = seqOf(RELEASE, introducedAt);
  const isBooked = dateAt > toInstant(nowMs()) && seqOf(BOOKING, dateAt) > 0;
  if (!release && !isBooked) return [];
  const date = isBooked ? { at: dateAt, place: datePlace } : null;
  return [{ match: id, firstName: cardNameOf(partner), ...contactsOf(app, partner, release), date }];
}

/** The latest first. */
export const introductionsOf = (app: App, holder: Profile): Introduction[] =>
  selectRows(app, 'matches', RUNNING, { holder: holder.id }).flatMap((match) =>
    introductionOf(app, match, holder),
  );
