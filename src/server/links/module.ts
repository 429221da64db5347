import type { Id } from '@/domain/ids';
import type { IssuedLink } from '@/domain/links';
import { MAY_NOT_TAKE_PART, mayTakePart } from '@/domain/takingPart';
import { DAY_MS, toEpochMs } from '@/domain/time';
import { id } from '@/domain/validation/rules';
import { UNKNOWN_PERSON } from '@/domain/validation/swipeRules';
import { LINKS_API } from '@/protocol/links';
import { readAll } from '@/server/http';
import { privateLink } from '@/server/messages/kinds/privateLink';
import { queueMessage } from '@/server/messages/queue';
import { noMailTo } from '@/server/messages/recipient';
import type { ServerModule } from '@/server/module';
import { pb } from '@/server/pocketbase';
import { refuse, refuseFields } from '@/server/refusals';
import { type Call, route } from '@/server/route';
import { findRow } from '@/server/rows';
import { selectText } from '@/server/sql';
import { commit } from '@/server/transaction';
import type { Writer } from '@/server/writes/writeRules';
import { approvalRoutes, requestRules } from './approvals';
import { forgetExpired, linkRules } from './expired';
import { guestRoutes } from './guestRoutes';
import { holderOf } from './holder';
import { issueLink, linkDaysRule } from './issue';

const ISSUE_RULES = { profile: id, days: linkDaysRule };

/** It keeps no receipt, which would hold the secret. */
function issue({ app, caller, sent }: Call<{ profile: Id; days?: number }>): IssuedLink {
  const { profile, days } = readAll(ISSUE_RULES, sent);
  return commit(app, caller, (writer) => {
    const holder = findRow(writer.app, 'profiles', profile) ?? refuseFields({ profile: UNKNOWN_PERSON });
    if (!mayTakePart(holder)) refuse(400, MAY_NOT_TAKE_PART);
    return {
      ...issueLink(writer, profile, days),
      mailTo: noMailTo(writer.app, holder) ? '' : holder.email,
    };
  });
}

/** A secret is stored nowhere, so the holder is mailed a link of their own that lasts as long as this one. */
function mail(writer: Writer, secret: unknown): { to: string } {
  const { app, now } = writer;
  const holder = holderOf(app, secret);
  const noMail = noMailTo(app, holder);
  if (noMail) refuse(400, noMail);
  const hash = pb.$security.sha256(String(secret));
  const expiresAt = selectText(app, 'SELECT expiresAt FROM links WHERE secretHash = {:hash}', { hash });
  const linkDays = (toEpochMs(expiresAt) - now.epochMs) / DAY_MS;
  queueMessage(writer, privateLink, { profile: holder.id, details: { linkDays } });
  return { to: holder.email };
}

export default {
  routes: [
    route(LINKS_API.issue, issue),
    route(LINKS_API.mail, ({ app, caller, sent: { secret } }) =>
      commit(app, caller, (writer) => mail(writer, secret)),
    ),
    ...guestRoutes,
    ...approvalRoutes,
  ],
  writeRules: [linkRules, requestRules],
  jobs: [{ name: 'forgetExpiredLinks', schedule: '23 3 * * *', run: forgetExpired }],
} satisfies ServerModule;
