import type { Id } from '@/domain/ids';
import { TEMPLATE_RULES, templateProblems } from '@/domain/messages/template';
import { id, listOfValues } from '@/domain/validation/rules';
import { MOST_BULK_ROWS } from '@/protocol/lists';
import { type Audience, type Mailing, MESSAGES_API } from '@/protocol/sending';
import { AMONG_IDS } from '@/server/bulk';
import { readAll } from '@/server/http';
import type { Route } from '@/server/module';
import type { App } from '@/server/pocketbase';
import { refuse, refuseAny } from '@/server/refusals';
import { route } from '@/server/route';
import { selectRows } from '@/server/rows';
import { action } from '@/server/writes/action';
import { fieldsOf } from './compose';
import { mailing } from './kinds/mailing';
import { queueMessage } from './queue';
import { barredBecause, noMailServer } from './recipient';

const profiles = listOfValues(id, MOST_BULK_ROWS);

function audienceAmong(app: App, ids: readonly Id[]): [reached: Id[], counts: Audience] {
  const chosen = selectRows(app, 'profiles', `id ${AMONG_IDS}`, { ids: JSON.stringify(ids) });
  const consenting = chosen.filter((profile) => !barredBecause(mailing, profile));
  const reached = consenting.filter(({ email }) => email).map((profile) => profile.id);
  const [noConsent, noAddress] = [chosen.length - consenting.length, consenting.length - reached.length];
  return [reached, { recipients: reached.length, noConsent, noAddress }];
}

export const mailingRoutes: Route[] = [
  route(MESSAGES_API.audience, ({ app, sent }) => ({
    ...audienceAmong(app, readAll({ profiles }, sent).profiles)[1],
    noMail: noMailServer(app),
  })),
  action(MESSAGES_API.mailing, (writer, sent) => {
    const {
      id: key,
      profiles: chosen,
      ...draft
    } = readAll<Mailing>({ id, profiles, ...TEMPLATE_RULES }, sent);
    refuseAny(templateProblems(draft, Object.keys(fieldsOf(mailing))));
    const noMail = noMailServer(writer.app);
    if (noMail) refuse(400, noMail);
    const [reached, counts] = audienceAmong(writer.app, chosen);
    for (const profile of reached) queueMessage(writer, mailing, { profile, key, draft });
    return counts;
  }),
];
