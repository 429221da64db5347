// What a link's secret opens. Every guest route starts from here, so none can reach further.
import { type Card, cardOf, mayBeShown } from '@/domain/card';
import { cardNameOf } from '@/domain/cardName';
import { awaitedDate } from '@/domain/desk/stages';
import type { Id } from '@/domain/ids';
import { isPutTo, otherSide, personOn, sideOf, whyFor } from '@/domain/introductions/pitch';
import type { LinkView, PastDate } from '@/domain/links';
import { partnerOf } from '@/domain/match';
import type { Profile } from '@/domain/profile';
import { mayTakePart } from '@/domain/takingPart';
import { toInstant } from '@/domain/time';
import { DEAD_LINK_STATUS } from '@/protocol/links';
import { brandOf } from '@/server/agency/brand';
import { nowAt } from '@/server/clock';
import { nowMs } from '@/server/now';
import { type App, pb } from '@/server/pocketbase';
import { readQuestions } from '@/server/profiles/questions';
import { refuse } from '@/server/refusals';
import { findRow, selectRows } from '@/server/rows';
import { selectNumber } from '@/server/sql';
import { IS_UNDER_WAY } from '@/server/suggestions/answerSql';

export function holderOf(app: App, secret: unknown): Profile {
  const hash = pb.$security.sha256(typeof secret === 'string' ? secret : '');
  const live = `id = (SELECT profile FROM links WHERE secretHash = {:hash} AND expiresAt > {:now})`;
  const [holder] = selectRows(app, 'profiles', live, { hash, now: toInstant(nowMs()) });
  return holder && mayTakePart(holder) ? holder : refuse(DEAD_LINK_STATUS, 'This link is no longer valid.');
}

const ABOUT_HOLDER = `(profile = {:holder} OR candidate = {:holder}) AND ${IS_UNDER_WAY}`;

const ANSWERED = `EXISTS (SELECT 1 FROM swipes WHERE swiper = {:holder}
  AND target = iif(suggestions.profile = {:holder}, suggestions.candidate, suggestions.profile))`;

/** The people whom the holder is asked about, by the id of their card, oldest first. */
export function peopleShownTo(app: App, holder: Profile): Map<Id, Profile & { why: string }> {
  const waiting = `${ABOUT_HOLDER} AND NOT ${ANSWERED} ORDER BY created, rowid`;
  const shown = new Map<Id, Profile & { why: string }>();
  // Two customers can each be suggested to the other.
  const seen = new Set<Id>();
  for (const suggestion of selectRows(app, 'suggestions', waiting, { holder: holder.id })) {
    const side = sideOf(holder.id, suggestion);
    if (!isPutTo(side, suggestion)) continue;
    const person = findRow(app, 'profiles', personOn(otherSide(side), suggestion));
    if (!person || seen.has(person.id) || !mayBeShown(person, holder)) continue;
    seen.add(person.id);
    shown.set(suggestion.id, { ...person, why: whyFor(side, suggestion) });
  }
  return shown;
}

export const hasAnswered = (app: App, holder: Id, card: Id): boolean =>
  selectNumber(
    app,
    `SELECT count(*) FROM suggestions WHERE id = {:card} AND {:holder} IN (profile, candidate) AND ${ANSWERED}`,
    { holder, card },
  ) > 0;

export function datesOf(app: App, holder: Id): PastDate[] {
  const now = toInstant(nowMs());
  const awaited = `(profileA = {:holder} OR profileB = {:holder}) AND +feedbackDue != '' ORDER BY dateAt`;
  return selectRows(app, 'matches', awaited, { holder })
    .filter((match) => awaitedDate(match, holder, now) > 0)
    .map((match) => ({
      match: match.id,
      dateNumber: awaitedDate(match, holder, now),
      firstName: cardNameOf(findRow(app, 'profiles', partnerOf(match, holder))),
    }));
}

export function viewOf(app: App, holder: Profile): LinkView {
  const now = nowAt(app);
  const questions = readQuestions(app, 'onCard');
  const card = ([id, person]: [Id, Profile & { why: string }]): Card & { id: Id } => ({
    id,
    ...cardOf(person, now.today, questions),
    ...(person.why && { why: person.why }),
  });
  return {
    agency: brandOf(app).name,
    firstName: cardNameOf(holder),
    cards: [...peopleShownTo(app, holder)].map(card),
    dates: datesOf(app, holder.id),
  };
}
