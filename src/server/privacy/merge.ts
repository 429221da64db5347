import { consentTo } from '@/domain/consent';
import type { Id } from '@/domain/ids';
import { mergedProfile } from '@/domain/privacy/mergedProfile';
import type { MergeRequest } from '@/domain/privacy/requests';
import { MOST_PHOTOS, type Profile } from '@/domain/profile';
import { toInstant } from '@/domain/time';
import { PROFILE_RULES, profileProblems } from '@/domain/validation/profileRules';
import { checkFields } from '@/domain/validation/rules';
import { UNKNOWN_PERSON } from '@/domain/validation/swipeRules';
import { changesBetween } from '@/domain/values';
import { AMONG_IDS } from '@/server/bulk';
import { customerWithProfile } from '@/server/desk/contracts';
import { copyVerdictsOf } from '@/server/desk/feedbackRules';
import { settle } from '@/server/money/books';
import type { App } from '@/server/pocketbase';
import { refuseAny, refuseFields } from '@/server/refusals';
import { selectRows } from '@/server/rows';
import { execute, NEW_ID, NOW, selectColumn } from '@/server/sql';
import { copyAnswers } from '@/server/suggestions/answerSql';
import { IS_OPEN } from '@/server/suggestions/pool';
import { createRow, updateRow } from '@/server/writes/save';
import type { Writer } from '@/server/writes/writeRules';
import { moveRows } from './moveRows';
import { deleteRows, replaceInNeverLists, rewrite } from './references';
import { copyPhotos } from './storage';

export const requireProfile = (app: App, field: string, id: Id): Profile =>
  selectRows(app, 'profiles', 'id = {:id}', { id })[0] ?? refuseFields({ [field]: UNKNOWN_PERSON });

const MUTUAL = `
  SELECT own.target AS partner, max(own.at, back.at) AS at
  FROM swipes AS own JOIN swipes AS back ON back.swiper = own.target AND back.target = own.swiper
  WHERE own.swiper = {:person} AND own.decision = 'like' AND back.decision = 'like'`;

const mutualWith = (app: App, person: Id): Id[] =>
  selectColumn(app, `SELECT partner FROM (${MUTUAL})`, { person });

/** One twin's like and a like for the other make a match; one twin's later pass takes the other's like back. */
function reconcileMatches(app: App, person: Id, mutualBefore: readonly Id[]): void {
  const parameters = { person, ids: JSON.stringify(mutualBefore) };
  execute(
    app,
    `INSERT INTO matches (id, created, profileA, profileB, stage, at)
     SELECT ${NEW_ID}, ${NOW}, min({:person}, partner), max({:person}, partner), 'matched', at FROM (${MUTUAL})
     WHERE partner NOT ${AMONG_IDS} ON CONFLICT DO NOTHING`,
    parameters,
  );
  const partner = 'iif(profileA = {:person}, profileB, profileA)';
  execute(
    app,
    `DELETE FROM matches WHERE (profileA = {:person} OR profileB = {:person}) AND +stage = 'matched'
       AND ${partner} ${AMONG_IDS} AND ${partner} NOT IN (SELECT partner FROM (${MUTUAL}))`,
    parameters,
  );
}

/** The survivor may have been out of the pool already, in which case no trigger sees the twin's suggestions come. */
function withdrawIfBarred(app: App, profile: Profile): void {
  if (profile.status !== 'suspended' && consentTo(profile, 'matchmaking') !== false) return;
  const theirs = `(profile = {:id} OR candidate = {:id}) AND +${IS_OPEN}`;
  execute(app, `UPDATE suggestions SET status = 'withdrawn' WHERE ${theirs}`, { id: profile.id });
}

const WAITING_PHOTOS = `SELECT photo FROM requests WHERE profile = {:twin} AND photo != ''`;

const SHARE_HISTORY = `
  INSERT INTO _event_people SELECT {:survivor}, seq FROM _event_people WHERE person = {:twin} ON CONFLICT DO NOTHING`;

/** Both profiles are read inside the transaction, so an edit made since the preview is not lost. */
export function merge(writer: Writer, request: MergeRequest): { profile: Id } {
  const { app, caller, now } = writer;
  const survivor = requireProfile(app, 'survivor', request.survivor);
  const twin = requireProfile(app, 'twin', request.twin);
  if (twin.id === survivor.id) refuseFields({ twin: 'Must be another profile.' });
  const merged = mergedProfile(survivor, twin, request.take ?? [], toInstant(now.epochMs));
  if (merged.photos.length > MOST_PHOTOS)
    refuseFields({
      photos: `A profile holds ${MOST_PHOTOS}, and these have ${merged.photos.length}. Remove some first.`,
    });
  refuseAny(checkFields(PROFILE_RULES, changesBetween(survivor, { ...merged }).values).problems);
  refuseAny(profileProblems(merged, now));

  const waitingPhotos = selectColumn<string>(app, WAITING_PHOTOS, { twin: twin.id });
  const mutualBefore = [...mutualWith(app, survivor.id), ...mutualWith(app, twin.id)];
  for (const [collection, ids] of moveRows(app, twin.id, survivor.id)) deleteRows(app, collection, ids);
  reconcileMatches(app, survivor.id, mutualBefore);
  // The twin goes first, since the survivor may take its ref. Its files stay until the commit.
  deleteRows(app, 'profiles', [twin.id]);
  rewrite(app, 'profiles', survivor, merged);
  replaceInNeverLists(app, twin.id, survivor.id);
  withdrawIfBarred(app, merged);
  execute(app, copyAnswers('(profile = {:id} OR candidate = {:id})'), { id: survivor.id });
  copyVerdictsOf(writer, survivor.id);
  const customer = customerWithProfile(app, survivor.id);
  if (customer) {
    updateRow(writer, 'customers', customer.id);
    settle(app, customer.id);
  }

  execute(app, SHARE_HISTORY, { survivor: survivor.id, twin: twin.id });
  createRow(writer, 'merges', { profile: survivor.id, twin: twin.id, by: caller.id });
  copyPhotos(app, [...twin.photos, ...waitingPhotos], twin.id, survivor.id);
  return { profile: survivor.id };
}
