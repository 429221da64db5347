import { EDITORS } from '@/domain/account';
import { firstNameOf } from '@/domain/desk/firstName';
import type { Id } from '@/domain/ids';
import { type IssuedLink, LINK_DAYS, linkAddress } from '@/domain/links';
import { DAY_MS, toInstant } from '@/domain/time';
import { id, numberBetween, orUnknown } from '@/domain/validation/rules';
import { UNKNOWN_PERSON } from '@/domain/validation/swipeRules';
import { LINK_API } from '@/protocol/links';
import type { Caller } from '@/server/caller';
import { readAll, readJson, sendJson } from '@/server/http';
import { sendMail } from '@/server/mail';
import type { ServerModule } from '@/server/module';
import { type App, pb, type RequestEvent } from '@/server/pocketbase';
import { refuse, refuseFields } from '@/server/refusals';
import { findRow, insertRow } from '@/server/rows';
import { execute, NOW } from '@/server/sql';
import { commit } from '@/server/transaction';
import { guestRoutes } from './guestRoutes';
import { agencyName, holderOf, mayHoldLink } from './holder';

/** Letters and digits: 256 bits. */
const SECRET_LENGTH = 43;

const ISSUE_RULES = { profile: id, days: orUnknown(numberBetween(1, LINK_DAYS.longest), LINK_DAYS.usual) };

/** It keeps no receipt, which would hold the secret. */
function issue(event: RequestEvent, caller: Caller): void {
  const { profile, days } = readAll<{ profile: Id; days: number }>(ISSUE_RULES, readJson(event));
  const secret = pb.$security.randomString(SECRET_LENGTH);
  const issued = commit(event.app, { actor: caller.id }, (app): IssuedLink => {
    const holder = findRow(app, 'profiles', profile) ?? refuseFields({ profile: UNKNOWN_PERSON });
    if (!mayHoldLink(holder))
      refuse(400, 'This person is suspended or archived, or has withdrawn their consent.');
    const link = {
      profile,
      issuedBy: caller.id,
      expiresAt: toInstant(Date.now() + days * DAY_MS),
      secretHash: pb.$security.sha256(secret),
    };
    return {
      id: insertRow(app, 'links', link),
      secret,
      mailTo: app.settings().smtp.enabled ? holder.email : '',
    };
  });
  sendJson(event, issued);
}

/** A link is only ever mailed to its holder's own address. */
function mail(event: RequestEvent): void {
  const { app } = event;
  const { secret } = readJson(event);
  const { name, email } = holderOf(app, secret);
  const { meta, smtp } = app.settings();
  if (!smtp.enabled) refuse(400, 'No mail server is set up.');
  if (!email) refuse(400, 'This person has no email address.');
  const agency = agencyName(app) || 'Your matchmaker';
  const paragraphs = [
    `${['Hello', firstNameOf(name)].join(' ').trim()},`,
    'Open this link to see whom we have in mind for you, and to tell us how a date went.',
    linkAddress(meta.appURL, String(secret)),
    'Whoever has the link can answer as you, so please do not pass it on.',
    agency,
  ];
  if (!sendMail(app, { to: email, subject: `${agency}: your private link`, paragraphs }))
    refuse(424, 'The mail server did not take the message. Copy the link instead.');
  sendJson(event, { to: email });
}

const forgetExpired = (app: App): void =>
  void commit(app, { actor: '' }, (transaction) =>
    execute(transaction, `DELETE FROM links WHERE expiresAt <= ${NOW}`),
  );

export const links: ServerModule = {
  routes: [
    { method: 'POST', path: LINK_API.issue, roles: EDITORS, handle: issue },
    { method: 'POST', path: LINK_API.mail, roles: EDITORS, handle: mail },
    ...guestRoutes,
  ],
  jobs: [{ name: 'forgetExpiredLinks', schedule: '23 3 * * *', run: forgetExpired }],
};
