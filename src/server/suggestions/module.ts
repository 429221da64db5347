import { EDITORS, OWNERS, STAFF } from '@/domain/account';
import type { Id } from '@/domain/ids';
import type { RankedProfile } from '@/domain/suggestions/checks';
import { CANDIDATES, RANKING_API } from '@/domain/suggestions/requests';
import { PROFILE_RULES } from '@/domain/validation/profileRules';
import { emptyValues, id, optionalId } from '@/domain/validation/rules';
import { UNKNOWN_PERSON } from '@/domain/validation/swipeRules';
import type { Caller } from '@/server/caller';
import { nowAt } from '@/server/clock';
import { readAll, readFields, readJson, readLimit, sendJson } from '@/server/http';
import type { ServerModule } from '@/server/module';
import type { RequestEvent } from '@/server/pocketbase';
import { refuse, refuseFields } from '@/server/refusals';
import { commitOnce } from '@/server/writes/receipts';
import { countUndecided, recordConsent } from './bulkConsent';
import { fillQueues } from './fillQueues';
import { ensurePool, POOL_TRIGGERS } from './pool';
import { checkPool } from './poolCheck';
import { assessPair } from './proposing';
import { rank } from './rank';

function idInQuery(event: RequestEvent, name: string): Id {
  const sent = { [name]: event.request.url.query().get(name) };
  return readFields({ [name]: id }, sent)[name] as Id;
}

function pair(event: RequestEvent): void {
  const [a, b] = [idInQuery(event, 'a'), idInQuery(event, 'b')];
  if (a === b) refuseFields({ b: 'A pair is two different people.' });
  const found = assessPair(event.app, a, b, nowAt(event.app).today) ?? refuse(404, UNKNOWN_PERSON);
  sendJson(event, found.assessment);
}

function candidates(event: RequestEvent): void {
  const limit = readLimit(event, CANDIDATES.usual, CANDIDATES.most);
  const ranking = rank(event.app, idInQuery(event, 'profile'), nowAt(event.app).today, limit);
  sendJson(event, ranking ?? refuse(404, UNKNOWN_PERSON));
}

function poolCheck(event: RequestEvent): void {
  const values = readFields(PROFILE_RULES, readJson(event));
  const prospect = { ...emptyValues(PROFILE_RULES), ...values } as unknown as RankedProfile;
  sendJson(event, checkPool(event.app, prospect, nowAt(event.app).today));
}

function fill(event: RequestEvent, caller: Caller): void {
  const { after } = readAll<{ after: Id }>({ after: optionalId }, readJson(event));
  sendJson(event, fillQueues(event.app, caller, after));
}

export const ranking: ServerModule = {
  routes: [
    { method: 'GET', path: RANKING_API.pair, roles: STAFF, handle: pair },
    { method: 'GET', path: RANKING_API.candidates, roles: STAFF, handle: candidates },
    { method: 'POST', path: RANKING_API.poolCheck, roles: STAFF, handle: poolCheck },
    { method: 'POST', path: RANKING_API.fillQueues, roles: EDITORS, handle: fill },
    {
      method: 'POST',
      path: RANKING_API.undecided,
      roles: STAFF,
      handle: (event) => sendJson(event, countUndecided(event.app, readJson(event))),
    },
    {
      method: 'POST',
      path: RANKING_API.consent,
      roles: OWNERS,
      handle: (event, caller) => commitOnce(event, caller, (app) => recordConsent(app, readJson(event))),
    },
  ],
  triggers: () => POOL_TRIGGERS,
  start: ensurePool,
};
