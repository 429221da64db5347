import { cardNameOf } from '@/domain/cardName';
import type { Id } from '@/domain/ids';
import { type IssuedLink, LINK_DAYS, linkAddress } from '@/domain/links';
import { id, numberBetween, orUnknown } from '@/domain/validation/rules';
import { UNKNOWN_PERSON } from '@/domain/validation/swipeRules';
import { LINKS_API } from '@/protocol/links';
import { SERVER } from '@/server/caller';
import { readAll } from '@/server/http';
import { sendMail } from '@/server/mail';
import type { ServerModule } from '@/server/module';
import type { App } from '@/server/pocketbase';
import { refuse, refuseFields } from '@/server/refusals';
import { type Call, route } from '@/server/route';
import { findRow } from '@/server/rows';
import { execute, NOW } from '@/server/sql';
import { commit } from '@/server/transaction';
import { guestRoutes } from './guestRoutes';
import { agencyName, holderOf, mayHoldLink } from './holder';
import { issueLink } from './issue';

const ISSUE_RULES = { profile: id, days: orUnknown(numberBetween(1, LINK_DAYS.longest), LINK_DAYS.usual) };

/** It keeps no receipt, which would hold the secret. */
function issue({ app, caller, sent }: Call<{ profile: Id; days: number }>): IssuedLink {
  const { profile, days } = readAll(ISSUE_RULES, sent);
  return commit(app, caller, (writer) => {
    const holder = findRow(writer.app, 'profiles', profile) ?? refuseFields({ profile: UNKNOWN_PERSON });
    if (!mayHoldLink(holder))
      refuse(400, 'This person is suspended or archived, or has withdrawn their consent.');
    return {
      ...issueLink(writer, profile, days),
      mailTo: app.settings().smtp.enabled ? holder.email : '',
    };
  });
}

/** A link is only ever mailed to its holder's own address. */
function mail({ app, sent }: Call<{ secret: string }>): { to: string } {
  const { secret } = sent;
  const holder = holderOf(app, secret);
  const { email } = holder;
  const { meta, smtp } = app.settings();
  if (!smtp.enabled) refuse(400, 'No mail server is set up.');
  if (!email) refuse(400, 'This person has no email address.');
  const agency = agencyName(app) || 'Your matchmaker';
  const paragraphs = [
    `${['Hello', cardNameOf(holder)].join(' ').trim()},`,
    'Open this link to see whom we have in mind for you, and to tell us how a date went.',
    linkAddress(meta.appURL, String(secret)),
    'Whoever has the link can answer as you, so please do not pass it on.',
    agency,
  ];
  if (!sendMail(app, { to: email, subject: `${agency}: your private link`, paragraphs }))
    refuse(424, 'The mail server did not take the message. Copy the link instead.');
  return { to: email };
}

const forgetExpired = (app: App): void =>
  void commit(app, SERVER, ({ app: transaction }) =>
    execute(transaction, `DELETE FROM links WHERE expiresAt <= ${NOW}`),
  );

export default {
  routes: [route(LINKS_API.issue, issue), route(LINKS_API.mail, mail), ...guestRoutes],
  jobs: [{ name: 'forgetExpiredLinks', schedule: '23 3 * * *', run: forgetExpired }],
} satisfies ServerModule;
