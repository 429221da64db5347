import { whyWithheld } from '@/domain/card';
import type { Id } from '@/domain/ids';
import {
  addresseeOn,
  awaitedSide,
  isUnderWay,
  otherSide,
  personOn,
  WHY_LENGTH,
} from '@/domain/introductions/pitch';
import type { MessageDraft } from '@/domain/messages/message';
import { templateProblems } from '@/domain/messages/template';
import type { Profile } from '@/domain/profile';
import { REASON_LENGTH, type Side, SIDES, type Suggestion, SUGGESTION_STATUSES } from '@/domain/suggestion';
import { toInstant } from '@/domain/time';
import { id, oneOf, orUnknown, text } from '@/domain/validation/rules';
import type { Pitch } from '@/protocol/introductions';
import { requireCustomer } from '@/server/desk/contracts';
import { readFields, type Unchecked } from '@/server/http';
import { fieldsOf, templateOf } from '@/server/messages/compose';
import { queueMessage } from '@/server/messages/queue';
import type { App } from '@/server/pocketbase';
import { requireProfile } from '@/server/privacy/merge';
import { refuseAny, refuseFields } from '@/server/refusals';
import { findRow, selectRows } from '@/server/rows';
import { selectNumber } from '@/server/sql';
import { createRow, updateRow } from '@/server/writes/save';
import type { Writer } from '@/server/writes/writeRules';
import { readDrafts } from './drafts';
import { cancelUnsent, messagesTo } from './pairMessages';
import { pitchKind, pitchReminderKind } from './pitchKinds';
import { askSecond } from './secondSide';

const PITCH_RULES = {
  customer: id,
  candidate: id,
  first: orUnknown<Side>(oneOf(SIDES), 'customer'),
  whyForCustomer: text(WHY_LENGTH),
  whyForCandidate: text(WHY_LENGTH),
  override: text(REASON_LENGTH),
  seenStatus: orUnknown<string>(oneOf(SUGGESTION_STATUSES), ''),
};

const suggestionOf = (app: App, profile: Id, candidate: Id): Suggestion | undefined =>
  selectRows(app, 'suggestions', 'profile = {:profile} AND +candidate = {:candidate}', {
    profile,
    candidate,
  })[0];

const ANSWERS = `
  SELECT count(*) FROM swipes WHERE decision = {:decision} AND swiper = {:swiper} AND target = {:target}`;

const said = (app: App, decision: string, { id: swiper }: Profile, { id: target }: Profile): boolean =>
  selectNumber(app, ANSWERS, { decision, swiper, target }) > 0;

function refusePointless(app: App, own: Profile, candidate: Profile, first: Side): void {
  const refuseWith = (reason: string): never => refuseFields({ candidate: reason });
  if (said(app, 'pass', own, candidate) || said(app, 'pass', candidate, own))
    refuseWith('One of the two has already said no.');
  if (said(app, 'like', own, candidate) && said(app, 'like', candidate, own))
    refuseWith('Both have already said yes.');
  const reverse = suggestionOf(app, candidate.id, own.id);
  if (reverse?.first && isUnderWay(reverse)) refuseWith('These two have been pitched the other way round.');
  const withheld = whyWithheld(candidate, own);
  if (withheld) refuseWith(`The candidate ${withheld}.`);
  const ownWithheld =
    first === 'candidate' && !said(app, 'like', candidate, own) && whyWithheld(own, candidate);
  if (ownWithheld) refuseFields({ first: `The customer ${ownWithheld}.` });
}

/** Checked now, since a mistake in it would otherwise refuse the first one's yes. */
function keptForLater(app: App, { delivery, ...own }: MessageDraft): MessageDraft | null {
  if (delivery === 'none') return { delivery };
  if (Object.keys(own).length === 0) return null;
  const words = { ...templateOf(app, pitchKind), ...own };
  refuseAny(templateProblems(words, Object.keys(fieldsOf(pitchKind))));
  return words;
}

/** Asks one of the two. A pitch that is already under way, a colleague's for instance, asks nobody again. */
export function pitch(writer: Writer, sent: Unchecked<Pitch>): { suggestion: Id } {
  const { app, caller, now } = writer;
  const request = readFields<Pitch>(PITCH_RULES, sent, 'customer', 'candidate');
  const { customer, first = 'customer', seenStatus, ...values } = request;
  const own = requireProfile(app, 'customer', requireCustomer(app, customer).profile);
  const candidate = requireProfile(app, 'candidate', request.candidate);
  const pair = { profile: own.id, candidate: candidate.id };
  const draftFor = readDrafts(app, sent.drafts, [pitchKind], [own.id, candidate.id]);

  const stored = suggestionOf(app, own.id, candidate.id);
  if (stored?.first && isUnderWay(stored)) {
    if (stored.first !== first) refuseFields({ first: `The ${stored.first} has already been asked first.` });
    return { suggestion: stored.id };
  }
  if (stored?.status === 'withdrawn' && seenStatus !== undefined && seenStatus !== 'withdrawn')
    refuseFields({ candidate: 'Someone has withdrawn this candidate meanwhile.' });
  refusePointless(app, own, candidate, first);
  const hasAccepted = stored?.status === 'accepted' || said(app, 'like', own, candidate);
  if (first === 'candidate' && stored?.status === 'sent')
    refuseFields({ first: 'The customer already has these details, and so is the first.' });

  const pitched: Partial<Suggestion> = {
    ...values,
    first,
    status: hasAccepted ? 'accepted' : first === 'customer' ? 'sent' : 'shortlisted',
    pitchedAt: toInstant(now.epochMs),
    pitchedBy: caller.id,
    remindedAt: '',
    snoozedUntil: '',
    secondDraft: keptForLater(app, draftFor(pitchKind, personOn(otherSide(first), pair))),
  };
  if (stored) updateRow(writer, 'suggestions', stored.id, pitched);
  const made = stored?.id ?? createRow(writer, 'suggestions', { ...pitched, customer });
  const row = findRow(app, 'suggestions', made) as Suggestion;
  for (const side of SIDES) {
    const earlier = messagesTo(app, addresseeOn(side, row), pitchKind, pitchReminderKind);
    cancelUnsent(writer, earlier, 'A later message replaced it.');
  }
  const addressee = addresseeOn(first, row);
  if (awaitedSide(row) !== first) askSecond(writer, row);
  else queueMessage(writer, pitchKind, { ...addressee, draft: draftFor(pitchKind, addressee.profile) });
  return { suggestion: made };
}
