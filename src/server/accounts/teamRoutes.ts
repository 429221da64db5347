import type { Id } from '@/domain/ids';
import { INTEGRATION_TOKEN_DAYS, INVITATION_DAYS } from '@/domain/team';
import { DAY_MS, SECOND_MS } from '@/domain/time';
import { ACCOUNTS_API, INVITATION_PAGE, type LinkReply, type LinkRequest } from '@/protocol/accounts';
import { PRODUCT_NAME } from '@/protocol/constants';
import { sendMail } from '@/server/mail';
import type { Route } from '@/server/module';
import { type App, pb, type StoredRecord } from '@/server/pocketbase';
import { publicAddress } from '@/server/publicAddress';
import { refuseFields } from '@/server/refusals';
import { type Call, route } from '@/server/route';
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
  const { smtp } = app.settings();
  if (!smtp.enabled) return 'none';
  const isSent = sendMail(app, {
    to: user.getString('email'),
    subject: `Your ${PRODUCT_NAME} account is ready`,
    paragraphs: [
      `Open this link to choose a password. It works once, within ${INVITATION_DAYS} days.`,
      `${publicAddress(app)}${INVITATION_PAGE}#${token}`,
    ],
  });
  // Either way the owner gets the link, and can pass it on.
  return isSent ? 'sent' : 'failed';
}

function link({ app, sent }: Call<LinkRequest>): LinkReply {
  const { user: id, mail } = sent;
  const user = enabledUser(app, id);
  const token = invitationToken(app, user);
  return {
    token,
    mail: mail === true ? mailInvitation(app, user, token) : 'none',
  };
}

/** Each new token ends the one before it, which is how a leaked one is taken back. */
function integrationToken({ app, caller, sent }: Call<{ user: Id }>): { token: string } {
  const { user: id } = sent;
  const token = commit(app, caller, ({ app: transaction }) => {
    const user = enabledUser(transaction, id);
    if (user.getString('role') !== 'integration') refuseFields({ user: 'Must be an integration.' });
    user.refreshTokenKey();
    transaction.save(user);
    return user.newStaticAuthToken(INTEGRATION_TOKEN_DAYS * DAY_MS * NANOSECONDS_PER_MS);
  });
  return { token };
}

export const teamRoutes: Route[] = [
  route(ACCOUNTS_API.mail, ({ app }) => ({ enabled: app.settings().smtp.enabled })),
  route(ACCOUNTS_API.signInLink, link),
  route(ACCOUNTS_API.integrationToken, integrationToken),
];
