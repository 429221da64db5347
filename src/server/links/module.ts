import type { Id } from '@/domain/ids';
import type { IssuedLink } from '@/domain/links';
import { MAY_NOT_TAKE_PART, mayTakePart } from '@/domain/takingPart';
import { id } from '@/domain/validation/rules';
import { UNKNOWN_PERSON } from '@/domain/validation/swipeRules';
import { LINKS_API } from '@/protocol/links';
import { readAll } from '@/server/http';
import type { ServerModule } from '@/server/module';
import { refuse, refuseFields } from '@/server/refusals';
import { type Call, route } from '@/server/route';
import { findRow } from '@/server/rows';
import { commit } from '@/server/transaction';
import { approvalRoutes, requestRules } from './approvals';
import { forgetExpired, linkRules } from './expired';
import { guestRoutes } from './guestRoutes';
import { issueLink, linkDaysRule } from './issue';

const ISSUE_RULES = { profile: id, days: linkDaysRule };

/** It keeps no receipt, which would hold the secret. */
function issue({ app, caller, sent }: Call<{ profile: Id; days?: number }>): IssuedLink {
  const { profile, days } = readAll(ISSUE_RULES, sent);
  return commit(app, caller, (writer) => {
    const holder = findRow(writer.app, 'profiles', profile) ?? refuseFields({ profile: UNKNOWN_PERSON });
    if (!mayTakePart(holder)) refuse(400, MAY_NOT_TAKE_PART);
    return issueLink(writer, profile, days);
  });
}

export default {
  routes: [route(LINKS_API.issue, issue), ...guestRoutes, ...approvalRoutes],
  writeRules: [linkRules, requestRules],
  jobs: [{ name: 'forgetExpiredLinks', schedule: '23 3 * * *', run: forgetExpired }],
} satisfies ServerModule;
