import { OWNERS } from '@/domain/account';
import { INTEGRATION_TOKEN_DAYS, INVITATION_DAYS } from '@/domain/team';
import { DAY_MS, SECOND_MS } from '@/domain/time';
import { INVITATION_PAGE, type LinkReply, MAIL_API, type MailReply, TEAM_API } from '@/protocol/accounts';
import { PRODUCT_NAME } from '@/protocol/constants';
import type { Caller } from '@/server/caller';
import { readJson, sendJson } from '@/server/http';
import { sendMail } from '@/server/mail';
import type { ServerModule } from '@/server/module';
import { type App, pb, type RequestEvent, type StoredRecord } from '@/server/pocketbase';
import { refuseFields } from '@/server/refusals';
import { commit } from '@/server/transaction';

const NANOSECONDS_PER_MS = 1e6;

function enabledUser(app: App, id: unknown): StoredRecord {
  const [user] = typeof id === 'string' ? app.findRecordsByIds('users', [id]) : [];
  if (!user) return refuseFields({ user: 'Must be the id of an account.' });
  return user.getBool('disabled') ? refuseFields({ user: 'This account is disabled.' }) : user;
}

/** A password reset that lasts long enough for someone to start their job. Using it changes its key. */
function invitationToken(app: App, { id }: StoredRecord): string {
  // A copy of the collection, which is never saved.
  const users = app.findCollectionByNameOrId('users');
  pb.unmarshal({ passwordResetToken: { duration: (INVITATION_DAYS * DAY_MS) / SECOND_MS } }, users);
  return app.findRecordById(users, id).newPasswordResetToken();
}

function mailInvitation(app: App, user: StoredRecord, token: string): LinkReply['mail'] {
  const { meta, smtp } = app.settings();
  if (!smtp.enabled) return 'none';
  const isSent = sendMail(app, {
    to: user.getString('email'),
    subject: `Your ${PRODUCT_NAME} account is ready`,
    paragraphs: [
      `Open this link to choose a password. It works once, within ${INVITATION_DAYS} days.`,
      `${meta.appURL}${INVITATION_PAGE}#${token}`,
    ],
  });
  // Either way the owner gets the link, and can pass it on.
  return isSent ? 'sent' : 'failed';
}

function link(event: RequestEvent): void {
  const { app } = event;
  const { user: id, mail } = readJson(event);
  const user = enabledUser(app, id);
  const token = invitationToken(app, user);
  sendJson(event, {
    token,
    mail: mail === true ? mailInvitation(app, user, token) : 'none',
  } satisfies LinkReply);
}

/** Each new token ends the one before it, which is how a leaked one is taken back. */
function integrationToken(event: RequestEvent, caller: Caller): void {
  const { user: id } = readJson(event);
  const token = commit(event.app, { actor: caller.id }, (transaction) => {
    const user = enabledUser(transaction, id);
    if (user.getString('role') !== 'integration') refuseFields({ user: 'Must be an integration.' });
    user.refreshTokenKey();
    transaction.save(user);
    return user.newStaticAuthToken(INTEGRATION_TOKEN_DAYS * DAY_MS * NANOSECONDS_PER_MS);
  });
  sendJson(event, { token });
}

const mailState = (event: RequestEvent): void =>
  sendJson(event, { enabled: event.app.settings().smtp.enabled } satisfies MailReply);

export const teamRoutes: ServerModule = {
  routes: [
    { method: 'GET', path: MAIL_API, roles: 'anyone', handle: mailState },
    { method: 'POST', path: TEAM_API.link, roles: OWNERS, handle: link },
    { method: 'POST', path: TEAM_API.token, roles: OWNERS, handle: integrationToken },
  ],
};
