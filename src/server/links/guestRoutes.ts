import type { Feedback } from '@/domain/feedback';
import type { LinkAnswer, LinkFeedback, LinkPhoto } from '@/domain/links';
import type { Profile } from '@/domain/profile';
import { DECISIONS } from '@/domain/swipe';
import { toInstant } from '@/domain/time';
import { FEEDBACK_RULES } from '@/domain/validation/deskRules';
import { id, numberBetween, oneOf, text } from '@/domain/validation/rules';
import type { Values } from '@/domain/write';
import { GUEST_BODY_BYTES, LINK_API } from '@/protocol/links';
import { nowAt } from '@/server/clock';
import { feedbackRules } from '@/server/desk/feedbackRules';
import { readAll, readJson, sendJson } from '@/server/http';
import type { Route } from '@/server/module';
import { type App, pb, type RequestEvent } from '@/server/pocketbase';
import { refuse } from '@/server/refusals';
import { insertRow } from '@/server/rows';
import { selectNumber } from '@/server/sql';
import { commit } from '@/server/transaction';
import type { WriteContext } from '@/server/writes/writeRules';
import { datesOf, hasAnswered, holderOf, peopleShownTo, viewOf } from './holder';

const NOT_ASKED = 'This is no longer waiting for your answer.';
const THUMB = '480x600';

function answer(app: App, holder: Profile, body: Values): void {
  const rules = { card: id, decision: oneOf(DECISIONS), reason: text(500) };
  const { card, decision, reason } = readAll<LinkAnswer>(rules, body);
  if (hasAnswered(app, holder.id, card)) return;
  const person = peopleShownTo(app, holder).get(card) ?? refuse(404, NOT_ASKED);
  const at = toInstant(Date.now());
  insertRow(app, 'swipes', { swiper: holder.id, target: person.id, decision, reason, at, source: 'link' });
}

function giveFeedback(app: App, holder: Profile, body: Values): void {
  const rules = { ...FEEDBACK_RULES, match: id, dateNumber: numberBetween(1, 1000) };
  const said = { ...readAll<LinkFeedback>(rules, body), profile: holder.id };
  const { match, dateNumber } = said;
  const earlier =
    'SELECT count(*) FROM feedback WHERE "match" = {:match} AND profile = {:holder} AND dateNumber = {:dateNumber}';
  if (selectNumber(app, earlier, { match, dateNumber, holder: holder.id }) > 0) return;
  if (!datesOf(app, holder.id).some((date) => date.match === match && date.dateNumber === dateNumber))
    refuse(404, NOT_ASKED);

  const context = {
    app,
    caller: { id: '', role: 'guest' },
    now: nowAt(app),
    row: said,
  } as WriteContext<Feedback>;
  const row = { ...context.row, ...feedbackRules.review?.(context) };
  insertRow(app, 'feedback', row);
  feedbackRules.afterSave?.({ ...context, row });
}

/** Only ever the thumbnail: it is drawn anew, and so lacks the place and time that a camera writes into a file. */
function sendPhoto(event: RequestEvent): void {
  const { app } = event;
  const body = readJson(event);
  const holder = holderOf(app, body.secret);
  const { card, photo } = readAll<LinkPhoto>({ card: id, photo: numberBetween(0, 100) }, body);
  const person = peopleShownTo(app, holder).get(card);
  const name = person?.photos[photo];
  if (!person || !name) refuse(404, 'There is no such photo.');

  const folder = `${app.findCachedCollectionByNameOrId('profiles').id}/${person.id}`;
  const thumb = `${folder}/thumbs_${name}/${THUMB}_${name}`;
  const files = app.newFilesystem();
  try {
    if (!files.exists(thumb)) files.createThumb(`${folder}/${name}`, thumb, THUMB);
    event.response.header().set('Cache-Control', 'no-store');
    files.serve(event.response, event.request, thumb, 'photo');
  } finally {
    files.close();
  }
}

const sendView = (event: RequestEvent): void =>
  sendJson(event, viewOf(event.app, holderOf(event.app, readJson(event).secret)));

/** The link is checked inside the transaction, so that nothing is written after it is revoked. */
const writing =
  (work: (app: App, holder: Profile, body: Values) => void) =>
  (event: RequestEvent): void => {
    const body = readJson(event);
    commit(event.app, { actor: '' }, (app) => work(app, holderOf(app, body.secret), body));
    sendJson(event, { received: true });
  };

const forGuests = (path: string, handle: Route['handle']): Route => ({
  method: 'POST',
  path,
  roles: 'anyone',
  middlewares: () => [pb.$apis.bodyLimit(GUEST_BODY_BYTES)],
  handle,
});

export const guestRoutes: Route[] = [
  forGuests(LINK_API.view, sendView),
  forGuests(LINK_API.photo, sendPhoto),
  forGuests(LINK_API.answer, writing(answer)),
  forGuests(LINK_API.feedback, writing(giveFeedback)),
];
