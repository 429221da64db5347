import type { LinkAnswer, LinkFeedback, LinkPhoto } from '@/domain/links';
import type { Profile } from '@/domain/profile';
import { DECISIONS } from '@/domain/swipe';
import { FEEDBACK_RULES } from '@/domain/validation/deskRules';
import { id, numberBetween, oneOf, text } from '@/domain/validation/rules';
import type { Values } from '@/domain/values';
import { LINKS_API } from '@/protocol/links';
import { GUEST } from '@/server/caller';
import { readAll, readJson } from '@/server/http';
import type { Route } from '@/server/module';
import type { RequestEvent } from '@/server/pocketbase';
import { refuse } from '@/server/refusals';
import { type Call, route } from '@/server/route';
import { selectNumber } from '@/server/sql';
import { commit } from '@/server/transaction';
import { createRow } from '@/server/writes/save';
import type { Writer } from '@/server/writes/writeRules';
import { refuseRenewable, renew } from './expired';
import { datesOf, hasAnswered, holderOf, peopleShownTo } from './holder';
import { pageOf } from './page';
import { askForPause } from './pauses';
import { receivePhoto, sendThumb } from './photos';
import { sendAnswers, withdraw } from './requests';

const NOT_ASKED = 'This is no longer waiting for your answer.';

function answer(writer: Writer, holder: Profile, body: Values): void {
  const { app } = writer;
  const rules = { card: id, decision: oneOf(DECISIONS), reason: text(500) };
  const { card, decision, reason } = readAll<LinkAnswer>(rules, body);
  if (hasAnswered(app, holder.id, card)) return;
  const person = peopleShownTo(app, holder).get(card) ?? refuse(404, NOT_ASKED);
  createRow(writer, 'swipes', { swiper: holder.id, target: person.id, decision, reason, source: 'link' });
}

function giveFeedback(writer: Writer, holder: Profile, body: Values): void {
  const { app } = writer;
  const rules = { ...FEEDBACK_RULES, match: id, dateNumber: numberBetween(1, 1000) };
  const said = { ...readAll<LinkFeedback>(rules, body), profile: holder.id };
  const { match, dateNumber } = said;
  const earlier =
    'SELECT count(*) FROM feedback WHERE "match" = {:match} AND profile = {:holder} AND dateNumber = {:dateNumber}';
  if (selectNumber(app, earlier, { match, dateNumber, holder: holder.id }) > 0) return;
  if (!datesOf(app, holder.id).some((date) => date.match === match && date.dateNumber === dateNumber))
    refuse(404, NOT_ASKED);

  createRow(writer, 'feedback', said);
}

function sendPhoto(event: RequestEvent): void {
  const { app } = event;
  const body = readJson(event);
  const holder = holderOf(app, body.secret);
  const { card, photo } = readAll<LinkPhoto>({ card: id, photo: numberBetween(0, 100) }, body);
  const person = peopleShownTo(app, holder).get(card);
  const name = person?.photos[photo];
  if (!person || !name) refuse(404, 'There is no such photo.');
  sendThumb(event, person.id, name);
}

/** The link is checked inside the transaction, so that nothing is written after it is revoked. */
const asHolder =
  (work: (writer: Writer, holder: Profile, body: Values) => void) =>
  ({ app, sent }: Call): { received: true } => {
    commit(app, GUEST, (writer) => work(writer, holderOf(writer.app, sent.secret), sent));
    return { received: true };
  };

export const guestRoutes: Route[] = [
  route(LINKS_API.view, ({ app, sent: { secret } }) => {
    refuseRenewable(app, secret);
    return pageOf(app, holderOf(app, secret));
  }),
  { endpoint: LINKS_API.photo, handle: sendPhoto },
  route(LINKS_API.answer, asHolder(answer)),
  route(LINKS_API.feedback, asHolder(giveFeedback)),
  route(LINKS_API.withdraw, asHolder(withdraw)),
  route(LINKS_API.pause, asHolder(askForPause)),
  route(LINKS_API.complete, asHolder(sendAnswers)),
  route(LINKS_API.upload, receivePhoto),
  route(LINKS_API.renew, ({ app, sent: { secret } }) => {
    commit(app, GUEST, (writer) => renew(writer, secret));
    return { received: true as const };
  }),
];
