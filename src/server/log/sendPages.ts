// What a commit adds to the log is read once for each role that is listening, and sent to all its screens.
import type { Role } from '@/domain/account';
import { LOG_PAGES } from '@/protocol/log';
import { MESSAGES } from '@/protocol/messages';
import type { ServerModule } from '@/server/module';
import { type App, pb } from '@/server/pocketbase';
import { selectPrepared } from '@/server/prepared';
import { refuse } from '@/server/refusals';
import { takeTurn } from '@/server/turns';
import { HEAD } from './eventSql';
import { checkListeners } from './listeners';
import { readPage } from './readPage';

const SENT_UP_TO = 'matchdeck.pagesSentUpTo';
const PULL_IS_DUE = 'matchdeck.pullIsDue';

/** Beyond these a message has no page, and screens pull: compressed, in bigger pieces and at their own pace. */
const MOST = { pagesASecond: 120, deliveriesASecond: 5000, events: 100, characters: 100_000 };

/** Call it before reading the log for a screen. Until then, a screen that was told to pull need hear no more. */
export const awaitPage = (app: App): void => app.store().set(PULL_IS_DUE, false);

/** Where the last page ended. Writers ask side by side, and each stretch of the log goes to one of them. */
function claimUpTo(app: App, head: number): number {
  let after = 0;
  app.store().setFunc(SENT_UP_TO, (sent) => Math.max((after = Number(sent)), head));
  return after;
}

/** Saving a record is the one way to send that does not wait for each reader. */
function send(app: App, role: Role, page?: string): void {
  const message = new pb.Record(app.findCachedCollectionByNameOrId(LOG_PAGES));
  message.id = role;
  if (page) message.set('page', page);
  app.saveNoValidate(message);
}

export function sendPages(app: App): void {
  const screens = app.subscriptionsBroker().totalClients();
  if (screens === 0) return;
  const perSecond = Math.min(MOST.pagesASecond, Math.ceil(MOST.deliveriesASecond / screens));
  const hasTurn = takeTurn(app, 'matchdeck.pages', perSecond);
  if (!hasTurn && app.store().get(PULL_IS_DUE)) return;

  const head = Number(selectPrepared(app, `SELECT ${HEAD}`));
  // After the head is read, so that nothing which was logged once a sign-in had ended can reach its stream.
  const roles = checkListeners(app);
  const seq = claimUpTo(app, head);
  if (seq >= head) return;
  const isFew = hasTurn && head - seq <= MOST.events;
  const texts = isFew ? roles.map((role) => readPage(app, role, { seq, tag: '' }, head - seq)) : [];
  // For all roles or for none: while a pull is due, no screen is told of further writes.
  const isCarried = isFew && texts.every((text) => text.length <= MOST.characters);
  if (!isCarried) app.store().set(PULL_IS_DUE, true);
  roles.forEach((role, index) => send(app, role, isCarried ? texts[index] : undefined));
}

const collections = [LOG_PAGES];

export const pages: ServerModule = {
  hooks: [
    // In place of the step that would store it.
    { on: 'onModelCreateExecute', collections, handle: () => undefined },
    { on: 'onRecordCreateRequest', collections, handle: () => refuse(403, 'Only the server sends pages.') },
    { on: 'onRecordViewRequest', collections, handle: () => refuse(404, MESSAGES.notFound) },
  ],
};
